import { BLOCK, triggerAt } from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { AnswerShape, HookDialect } from "@/lib/harnesses/kit/hook-dialect";

const context: AnswerShape[] = [{ carries: "additionalContext" }];
const decision = (is: string): AnswerShape[] => [
  { when: { permissionDecision: is }, carries: "permissionDecisionReason" },
];

/**
 * The camelCase dialect. Under Claude Code's event names Copilot CLI sends Claude's tool names with
 * its own field names (`path`, not `file_path`) and ignores most added context, so we register these.
 */
export const copilotDialect: HookDialect = {
  title: "Copilot CLI",
  events: {
    "session-start": { name: "sessionStart", stdin: triggerAt("source"), answers: { context } },
    "session-end": { name: "sessionEnd", stdin: triggerAt("reason") },
    prompt: { name: "userPromptSubmitted", answers: { deny: [BLOCK], context } },
    "before-tool": {
      name: "preToolUse",
      answers: {
        deny: decision("deny"),
        ask: decision("ask"),
        approve: decision("allow"),
        rewrite: [{ carries: "modifiedArgs" }],
        context,
      },
    },
    "after-tool": { name: "postToolUse", answers: { deny: [BLOCK], context } },
    "tool-failed": { name: "postToolUseFailure", answers: { context } },
    permission: {
      name: "permissionRequest",
      answers: {
        deny: [{ when: { behavior: "deny" }, carries: "message" }],
        approve: [{ when: { behavior: "allow" } }],
      },
    },
    stop: { name: "agentStop", answers: { deny: [BLOCK] } },
    "subagent-start": { name: "subagentStart", stdin: triggerAt("agentName"), answers: { context } },
    "subagent-stop": { name: "subagentStop", stdin: triggerAt("agentName"), answers: { deny: [BLOCK] } },
    "before-compact": { name: "preCompact", stdin: triggerAt("trigger") },
    notification: { name: "notification", stdin: triggerAt("notification_type") },
  },
  stdin: {
    session: ["sessionId"],
    transcript: ["transcriptPath"],
    cwd: ["cwd"],
    toolName: ["toolName"],
    toolInput: ["toolArgs", "toolInput"],
    toolResult: ["toolResult.textResultForLlm"],
    error: ["error"],
    prompt: ["prompt"],
    message: ["message"],
    continued: ["stop_hook_active"],
  },
  tools: [
    { kind: "shell", name: "bash", fields: { command: "command" } },
    { kind: "shell", name: "powershell", fields: { command: "command" } },
    { kind: "read", name: "view", fields: { path: "path" } },
    { kind: "write", name: "create", fields: { path: "path", content: "file_text" } },
    { kind: "edit", name: "edit", fields: { path: "path", oldText: "old_str", newText: "new_str" } },
    { kind: "patch", name: "apply_patch", fields: { patch: "input" } },
    { kind: "grep", name: "grep", fields: { pattern: "pattern", path: "paths" } },
    { kind: "grep", name: "rg", fields: { pattern: "pattern", path: "paths" } },
    { kind: "glob", name: "glob", fields: { pattern: "pattern", path: "paths" } },
    { kind: "fetch", name: "web_fetch", fields: { url: "url" } },
    { kind: "web-search", name: "web_search", fields: { query: "query" } },
    { kind: "agent", name: "task", fields: { name: "agent_type", prompt: "prompt" } },
    { kind: "skill", name: "skill", fields: { name: "skill" } },
  ],
  startup: "new",
  variables: {
    root: ["PLUGIN_ROOT", "COPILOT_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"],
    data: ["COPILOT_PLUGIN_DATA", "CLAUDE_PLUGIN_DATA"],
    project: ["COPILOT_PROJECT_DIR", "CLAUDE_PROJECT_DIR"],
    marks: ["COPILOT_CLI"],
  },
  denyingExits: "all",
  startsInPlugin: true,
};
