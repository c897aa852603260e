import {
  addedContext,
  BLOCK,
  permissionDecision,
  SNAKE_CASE_STDIN,
} from "@/lib/harnesses/kit/hook-adapter/shapes";
import type { HookDialect } from "@/lib/harnesses/kit/hook-dialect";
import { claudeEvents } from "../claude/hook-dialect";

const { "tool-failed": _failed, notification: _notification, ...sharedEvents } = claudeEvents;

export const codexDialect: HookDialect = {
  title: "Codex",
  events: {
    ...sharedEvents,
    // Codex runs the tool when it is told "ask", and takes new input only beside "allow".
    "before-tool": {
      name: "PreToolUse",
      answers: {
        deny: [permissionDecision("deny"), BLOCK],
        rewrite: [
          {
            carries: "hookSpecificOutput.updatedInput",
            with: {
              "hookSpecificOutput.hookEventName": "PreToolUse",
              "hookSpecificOutput.permissionDecision": "allow",
            },
          },
        ],
        context: addedContext("PreToolUse"),
      },
    },
  },
  stdin: SNAKE_CASE_STDIN,
  // It reads and searches files through the shell.
  tools: [
    { kind: "shell", name: "Bash", fields: { command: "command" } },
    { kind: "patch", name: "apply_patch", fields: { patch: "command" } },
    { kind: "agent", name: "spawn_agent", fields: { name: "agent_type", prompt: "message" } },
  ],
  mcp: { prefix: "mcp__", separator: "__" },
  variables: { root: ["PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"], data: ["PLUGIN_DATA", "CLAUDE_PLUGIN_DATA"] },
  denyingExits: "2",
  notice: "systemMessage",
};
