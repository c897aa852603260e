// Hook inputs and answers that began in Claude Code and that several harnesses share.
import type { AnswerShape, Answers, HookDialect } from "../hook-dialect";

export const BLOCK: AnswerShape = { when: { decision: "block" }, carries: "reason" };
export const DENY: AnswerShape = { when: { decision: "deny" }, carries: "reason" };
export const HALT: AnswerShape = { when: { continue: false }, carries: "stopReason" };

/** An answer inside `hookSpecificOutput`, which has to name its event. */
export function specific(event: string, carries: string, when?: AnswerShape["when"]): AnswerShape {
  const inside = (key: string) => `hookSpecificOutput.${key}`;
  return {
    ...(when && { when: Object.fromEntries(Object.entries(when).map(([key, is]) => [inside(key), is])) }),
    carries: inside(carries),
    with: { [inside("hookEventName")]: event },
  };
}

export const addedContext = (event: string): AnswerShape[] => [specific(event, "additionalContext")];

export const permissionDecision = (decision: string): AnswerShape =>
  specific("PreToolUse", "permissionDecisionReason", { permissionDecision: decision });

export const SNAKE_CASE_STDIN: HookDialect["stdin"] = {
  event: ["hook_event_name"],
  session: ["session_id"],
  transcript: ["transcript_path"],
  cwd: ["cwd"],
  toolName: ["tool_name"],
  toolInput: ["tool_input"],
  toolResult: ["tool_response"],
  error: ["error"],
  prompt: ["prompt"],
  lastMessage: ["last_assistant_message"],
  message: ["message"],
  continued: ["stop_hook_active"],
};

/** The key that says why an event happened. */
export const triggerAt = (key: string): HookDialect["stdin"] => ({ trigger: [key] });

/** How the adapter answers a generated plugin, for a harness that has no command hooks. */
export const PLUGIN_ANSWERS = {
  deny: [{ carries: "deny" }],
  ask: [{ carries: "ask" }],
  context: [{ carries: "context" }],
  rewrite: [{ carries: "args" }],
} satisfies Answers;
