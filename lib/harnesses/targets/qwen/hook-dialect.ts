import {
  addedContext,
  BLOCK,
  DENY,
  permissionDecision,
  SNAKE_CASE_STDIN,
} from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { HookDialect } from "@/lib/harnesses/kit/hook-dialect";
import { claudeEvents } from "../claude/hook-dialect";

/** Claude Code's events around Gemini CLI's tools. */
export const qwenDialect: HookDialect = {
  title: "Qwen Code",
  events: {
    ...claudeEvents,
    // Its manual also names `updatedInput` and `additionalContext` here, but the program ignores both.
    "before-tool": {
      name: "PreToolUse",
      answers: { deny: [permissionDecision("deny"), DENY, BLOCK], ask: [permissionDecision("ask")] },
    },
    "after-tool": { name: "PostToolUse", answers: { deny: [BLOCK], context: addedContext("PostToolUse") } },
  },
  stdin: { ...SNAKE_CASE_STDIN, toolResult: ["tool_response.llmContent", "tool_response"] },
  tools: [
    { kind: "shell", name: "run_shell_command", fields: { command: "command" } },
    { kind: "shell", name: "monitor", fields: { command: "command" } },
    { kind: "read", name: "read_file", fields: { path: "file_path" } },
    { kind: "write", name: "write_file", fields: { path: "file_path", content: "content" } },
    {
      kind: "edit",
      name: "edit",
      fields: { path: "file_path", oldText: "old_string", newText: "new_string" },
    },
    { kind: "edit", name: "notebook_edit", fields: { path: "notebook_path", newText: "new_source" } },
    { kind: "grep", name: "grep_search", fields: { pattern: "pattern", path: "path" } },
    { kind: "glob", name: "glob", fields: { pattern: "pattern", path: "path" } },
    { kind: "fetch", name: "web_fetch", fields: { url: "url", prompt: "prompt" } },
    { kind: "web-search", name: "web_search", fields: { query: "query" } },
    { kind: "agent", name: "agent", fields: { name: "subagent_type", prompt: "prompt" } },
    { kind: "skill", name: "skill", fields: { name: "skill" } },
  ],
  mcp: { prefix: "mcp__", separator: "__" },
  variables: { project: ["QWEN_PROJECT_DIR", "CLAUDE_PROJECT_DIR", "GEMINI_PROJECT_DIR"] },
  denyingExits: "2",
  notice: "systemMessage",
};
