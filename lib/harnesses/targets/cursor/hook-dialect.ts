import { SNAKE_CASE_STDIN, triggerAt } from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { AnswerShape, HookDialect } from "@/lib/harnesses/kit/hook-dialect";

const context: AnswerShape[] = [{ carries: "additional_context" }];
const followUp: AnswerShape[] = [{ carries: "followup_message" }];

/** From Cursor's documentation, which describes the input of Shell alone. Not tried on the program. */
export const cursorDialect: HookDialect = {
  title: "Cursor",
  events: {
    "session-start": { name: "sessionStart", answers: { context } },
    "session-end": { name: "sessionEnd", stdin: triggerAt("reason") },
    prompt: {
      name: "beforeSubmitPrompt",
      noObjection: { continue: true },
      answers: { deny: [{ when: { continue: false }, carries: "user_message" }] },
    },
    "before-tool": {
      name: "preToolUse",
      // Cursor is reported to block on an answer without it, and to act here only on "deny".
      noObjection: { permission: "allow" },
      answers: {
        deny: [{ when: { permission: "deny" }, carries: "agent_message" }],
        rewrite: [{ carries: "updated_input" }],
      },
    },
    "after-tool": { name: "postToolUse", answers: { context } },
    "tool-failed": { name: "postToolUseFailure" },
    stop: { name: "stop", answers: { deny: followUp } },
    "subagent-start": {
      name: "subagentStart",
      stdin: triggerAt("subagent_type"),
      noObjection: { permission: "allow" },
    },
    "subagent-stop": { name: "subagentStop", stdin: triggerAt("subagent_type"), answers: { deny: followUp } },
    "before-compact": { name: "preCompact", stdin: triggerAt("trigger") },
  },
  stdin: {
    ...SNAKE_CASE_STDIN,
    session: ["conversation_id"],
    project: ["workspace_roots.0"],
    toolResult: ["tool_output"],
    error: ["error_message"],
    continued: ["loop_count"],
  },
  tools: [
    { kind: "shell", name: "Shell", fields: { command: "command" } },
    { kind: "read", name: "Read", fields: { path: "file_path" } },
    { kind: "write", name: "Write", fields: { path: "file_path", content: "content" } },
    { kind: "edit", name: "Write", fields: { path: "file_path", newText: "content" } },
    { kind: "grep", name: "Grep", fields: { pattern: "pattern", path: "path" } },
    { kind: "agent", name: "Task", fields: { name: "subagent_type", prompt: "prompt" } },
  ],
  variables: { root: ["CURSOR_PLUGIN_ROOT"], project: ["CURSOR_PROJECT_DIR", "CLAUDE_PROJECT_DIR"] },
  denyingExits: "2",
  usesPowerShell: true,
};
