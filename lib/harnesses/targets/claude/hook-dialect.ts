import {
  addedContext,
  BLOCK,
  HALT,
  permissionDecision,
  SNAKE_CASE_STDIN,
  specific,
  triggerAt,
} from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { DialectEvent, HookDialect } from "@/lib/harnesses/kit/hook-dialect";

const halt = [HALT];

export const claudeEvents = {
  "session-start": {
    name: "SessionStart",
    stdin: triggerAt("source"),
    answers: { context: addedContext("SessionStart") },
    plainTextIsContext: true,
  },
  "session-end": { name: "SessionEnd", stdin: triggerAt("reason") },
  prompt: {
    name: "UserPromptSubmit",
    answers: { deny: [BLOCK], halt, context: addedContext("UserPromptSubmit") },
    plainTextIsContext: true,
  },
  "before-tool": {
    name: "PreToolUse",
    answers: {
      deny: [permissionDecision("deny"), BLOCK],
      ask: [permissionDecision("ask")],
      approve: [permissionDecision("allow"), { when: { decision: "approve" }, carries: "reason" }],
      halt,
      rewrite: [specific("PreToolUse", "updatedInput")],
      context: addedContext("PreToolUse"),
    },
  },
  "after-tool": {
    name: "PostToolUse",
    answers: { deny: [BLOCK], halt, context: addedContext("PostToolUse") },
  },
  "tool-failed": { name: "PostToolUseFailure", answers: { context: addedContext("PostToolUseFailure") } },
  permission: {
    name: "PermissionRequest",
    answers: {
      deny: [specific("PermissionRequest", "decision.message", { "decision.behavior": "deny" })],
      approve: [specific("PermissionRequest", "decision.message", { "decision.behavior": "allow" })],
    },
  },
  stop: { name: "Stop", answers: { deny: [BLOCK], halt } },
  "subagent-start": {
    name: "SubagentStart",
    stdin: triggerAt("agent_type"),
    answers: { context: addedContext("SubagentStart") },
  },
  "subagent-stop": { name: "SubagentStop", stdin: triggerAt("agent_type"), answers: { deny: [BLOCK], halt } },
  "before-compact": { name: "PreCompact", stdin: triggerAt("trigger") },
  "after-compact": { name: "PostCompact", stdin: triggerAt("trigger") },
  notification: { name: "Notification", stdin: triggerAt("notification_type") },
} satisfies Record<string, DialectEvent>;

export const claudeDialect: HookDialect = {
  title: "Claude Code",
  events: claudeEvents,
  stdin: {
    ...SNAKE_CASE_STDIN,
    toolResult: ["tool_response.stdout", "tool_response.file.content", "tool_response"],
  },
  tools: [
    { kind: "shell", name: "Bash", fields: { command: "command" } },
    { kind: "shell", name: "PowerShell", fields: { command: "command" } },
    { kind: "read", name: "Read", fields: { path: "file_path" } },
    { kind: "write", name: "Write", fields: { path: "file_path", content: "content" } },
    {
      kind: "edit",
      name: "Edit",
      fields: { path: "file_path", oldText: "old_string", newText: "new_string" },
    },
    { kind: "edit", name: "MultiEdit", fields: { path: "file_path" } },
    { kind: "edit", name: "NotebookEdit", fields: { path: "notebook_path", newText: "new_source" } },
    { kind: "grep", name: "Grep", fields: { pattern: "pattern", path: "path" } },
    { kind: "glob", name: "Glob", fields: { pattern: "pattern", path: "path" } },
    { kind: "fetch", name: "WebFetch", fields: { url: "url", prompt: "prompt" } },
    { kind: "web-search", name: "WebSearch", fields: { query: "query" } },
    { kind: "agent", name: "Agent", fields: { name: "subagent_type", prompt: "prompt" } },
    { kind: "skill", name: "Skill", fields: { name: "skill" } },
  ],
  mcp: { prefix: "mcp__", separator: "__" },
  pluginPrefixes: { server: "plugin_{plugin}_", component: "{plugin}:" },
  settingPrefix: "CLAUDE_PLUGIN_OPTION_",
  variables: {
    root: ["CLAUDE_PLUGIN_ROOT"],
    data: ["CLAUDE_PLUGIN_DATA"],
    project: ["CLAUDE_PROJECT_DIR"],
    marks: ["CLAUDECODE"],
  },
  denyingExits: "2",
  notice: "systemMessage",
};
