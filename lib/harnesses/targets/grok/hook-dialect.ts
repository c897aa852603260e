import {
  addedContext,
  BLOCK,
  DENY,
  permissionDecision,
  specific,
  triggerAt,
} from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { DialectEvent, HookDialect } from "@/lib/harnesses/kit/hook-dialect";

/** Hooks files use Claude Code's names, but stdin has them in snake case. */
function event(name: string, rest: Partial<DialectEvent> = {}): DialectEvent {
  return { name, stdinName: name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase(), ...rest };
}

/** From Grok Build's user guide. Its `allow` skips no confirmation, so there is no `approve`. */
export const grokDialect: HookDialect = {
  title: "Grok Build",
  events: {
    "session-start": event("SessionStart", { stdin: triggerAt("source") }),
    "session-end": event("SessionEnd", { stdin: triggerAt("reason") }),
    prompt: event("UserPromptSubmit", { answers: { deny: [BLOCK] } }),
    "before-tool": event("PreToolUse", {
      answers: {
        deny: [DENY, permissionDecision("deny"), BLOCK],
        ask: [permissionDecision("ask"), { when: { decision: "ask" }, carries: "reason" }],
        rewrite: [specific("PreToolUse", "updatedInput")],
        context: addedContext("PreToolUse"),
      },
    }),
    "after-tool": event("PostToolUse", { answers: { context: addedContext("PostToolUse") } }),
    "tool-failed": event("PostToolUseFailure"),
    stop: event("Stop", { answers: { deny: [BLOCK] } }),
    "subagent-start": event("SubagentStart"),
    "subagent-stop": event("SubagentStop", { answers: { deny: [BLOCK] } }),
    "before-compact": event("PreCompact"),
    "after-compact": event("PostCompact"),
    notification: event("Notification"),
  },
  stdin: {
    event: ["hookEventName"],
    session: ["sessionId"],
    transcript: ["transcriptPath"],
    cwd: ["cwd"],
    project: ["workspaceRoot"],
    toolName: ["toolName"],
    toolInput: ["toolInput"],
    toolResult: ["toolResult"],
    prompt: ["prompt"],
    continued: ["stopHookActive"],
  },
  tools: [
    { kind: "shell", name: "run_terminal_command", fields: { command: "command" } },
    { kind: "shell", name: "run_terminal_cmd", fields: { command: "command" } },
    { kind: "shell", name: "monitor", fields: { command: "command" } },
    { kind: "read", name: "read_file", fields: { path: "target_file" } },
    { kind: "write", name: "write", fields: { path: "file_path", content: "content" } },
    {
      kind: "edit",
      name: "search_replace",
      fields: { path: "file_path", oldText: "old_string", newText: "new_string" },
    },
    { kind: "grep", name: "grep", fields: { pattern: "pattern", path: "path" } },
    { kind: "glob", name: "list_dir", fields: { path: "target_directory" } },
    { kind: "fetch", name: "web_fetch", fields: { url: "url" } },
    { kind: "web-search", name: "web_search", fields: { query: "query" } },
    { kind: "agent", name: "spawn_subagent", fields: { prompt: "prompt" } },
  ],
  mcp: { prefix: "", separator: "__" },
  variables: {
    root: ["GROK_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"],
    data: ["GROK_PLUGIN_DATA", "CLAUDE_PLUGIN_DATA"],
    project: ["GROK_WORKSPACE_ROOT", "CLAUDE_PROJECT_DIR"],
  },
  denyingExits: "2",
};
