import type { UseSignal } from "../../kit/harness";

export const useSignal: UseSignal = {
  hooks(script) {
    const hook = {
      type: "command",
      matcher: "skill",
      command: `node "\${PLUGIN_ROOT}/${script}" || exit 0`,
      timeoutSec: 5,
    };
    return { path: "hooks.json", data: { version: 1, hooks: { postToolUse: [hook] } } };
  },
  inTelemetry: (event, attribute) =>
    event === "github.copilot.skill.invoked" ? attribute("github.copilot.skill.name") : undefined,
};
