import { PLUGIN_ANSWERS } from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { HookDialect } from "@/lib/harnesses/kit/hook-dialect";

const { deny, context, rewrite } = PLUGIN_ANSWERS;

/** OpenCode calls functions, so its stdin and answers are the objects that our plugin passes around. */
export const opencodeDialect: HookDialect = {
  title: "OpenCode",
  inProcess: true,
  events: {
    "session-start": { name: "chat.message", stdin: { trigger: ["trigger"] }, answers: { context } },
    prompt: { name: "chat.message", answers: { deny, context } },
    "before-tool": {
      name: "tool.execute.before",
      answers: { deny, rewrite, context },
    },
    "after-tool": { name: "tool.execute.after", answers: { deny, context } },
    stop: { name: "session.idle" },
  },
  stdin: {
    session: ["sessionID"],
    project: ["directory"],
    toolName: ["tool"],
    toolInput: ["args"],
    toolResult: ["result"],
    prompt: ["prompt"],
  },
  tools: [
    { kind: "shell", name: "bash", fields: { command: "command" } },
    { kind: "read", name: "read", fields: { path: "filePath" } },
    { kind: "write", name: "write", fields: { path: "filePath", content: "content" } },
    { kind: "edit", name: "edit", fields: { path: "filePath", oldText: "oldString", newText: "newString" } },
    { kind: "patch", name: "apply_patch", fields: { patch: "patchText" } },
    { kind: "grep", name: "grep", fields: { pattern: "pattern", path: "path" } },
    { kind: "glob", name: "glob", fields: { pattern: "pattern", path: "path" } },
    { kind: "fetch", name: "webfetch", fields: { url: "url" } },
    { kind: "web-search", name: "websearch", fields: { query: "query" } },
    { kind: "agent", name: "task", fields: { name: "subagent_type", prompt: "prompt" } },
    { kind: "skill", name: "skill", fields: { name: "name" } },
  ],
  variables: { marks: ["OPENCODE"] },
  denyingExits: "2",
  notice: "notice",
};
