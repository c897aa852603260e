import {
  addedContext,
  BLOCK,
  DENY,
  HALT,
  SNAKE_CASE_STDIN,
  specific,
  triggerAt,
} from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { HookDialect } from "@/lib/harnesses/kit/hook-dialect";

const refusals = { deny: [DENY, BLOCK], halt: [HALT] };

export const geminiDialect: HookDialect = {
  title: "Gemini CLI",
  events: {
    "session-start": {
      name: "SessionStart",
      stdin: triggerAt("source"),
      answers: { context: addedContext("SessionStart") },
    },
    "session-end": { name: "SessionEnd", stdin: triggerAt("reason") },
    prompt: { name: "BeforeAgent", answers: { ...refusals, context: addedContext("BeforeAgent") } },
    // Its "allow" is no approval: the user is asked as usual.
    "before-tool": {
      name: "BeforeTool",
      answers: {
        ...refusals,
        ask: [{ when: { decision: "ask" }, carries: "systemMessage" }],
        rewrite: [specific("BeforeTool", "tool_input")],
      },
    },
    "after-tool": { name: "AfterTool", answers: { ...refusals, context: addedContext("AfterTool") } },
    stop: { name: "AfterAgent", answers: refusals },
    "before-compact": { name: "PreCompress", stdin: triggerAt("trigger") },
    notification: { name: "Notification", stdin: triggerAt("notification_type") },
  },
  stdin: { ...SNAKE_CASE_STDIN, toolResult: ["tool_response.llmContent"], lastMessage: ["prompt_response"] },
  tools: [
    { kind: "shell", name: "run_shell_command", fields: { command: "command" } },
    { kind: "read", name: "read_file", fields: { path: "file_path" } },
    { kind: "read", name: "read_many_files", fields: { path: "include" } },
    { kind: "write", name: "write_file", fields: { path: "file_path", content: "content" } },
    {
      kind: "edit",
      name: "replace",
      fields: { path: "file_path", oldText: "old_string", newText: "new_string" },
    },
    { kind: "grep", name: "grep_search", fields: { pattern: "pattern", path: "dir_path" } },
    { kind: "glob", name: "glob", fields: { pattern: "pattern", path: "dir_path" } },
    // The addresses stand somewhere in the prompt.
    { kind: "fetch", name: "web_fetch", fields: { prompt: "prompt" } },
    { kind: "web-search", name: "google_web_search", fields: { query: "query" } },
    { kind: "agent", name: "invoke_agent", fields: { name: "agent_name", prompt: "prompt" } },
    { kind: "skill", name: "activate_skill", fields: { name: "name" } },
  ],
  mcp: { prefix: "mcp_", separator: "_" },
  pluginPrefixes: {},
  variables: { project: ["GEMINI_PROJECT_DIR", "GEMINI_CWD", "CLAUDE_PROJECT_DIR"], marks: ["GEMINI_CLI"] },
  denyingExits: "above-1",
  notice: "systemMessage",
};
