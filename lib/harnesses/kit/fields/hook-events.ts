import type { Hook, HookEvent } from "@/lib/core/model/schema";

type EventNames = Readonly<Record<string, HookEvent>>;

/** The names that Claude Code introduced, and that other harnesses took over. */
export const COMMON_EVENTS: EventNames = {
  SessionStart: "session-start",
  SessionEnd: "session-end",
  UserPromptSubmit: "prompt",
  PreToolUse: "before-tool",
  PostToolUse: "after-tool",
  PostToolUseFailure: "tool-failed",
  PermissionRequest: "permission",
  Stop: "stop",
  SubagentStart: "subagent-start",
  SubagentStop: "subagent-stop",
  PreCompact: "before-compact",
  PostCompact: "after-compact",
  Notification: "notification",
};

/** Where the matcher is a cause, such as `resume` or `manual`, in every harness that has those names. */
export const COMMON_MATCHER_EVENTS: readonly HookEvent[] = [
  "session-start",
  "before-compact",
  "after-compact",
];

export function commonEventsWithout(...lacking: HookEvent[]): EventNames {
  return Object.fromEntries(Object.entries(COMMON_EVENTS).filter(([, event]) => !lacking.includes(event)));
}

export function isToolEvent(event: Hook["event"]): boolean {
  return ["before-tool", "after-tool", "tool-failed", "permission"].includes(event);
}
