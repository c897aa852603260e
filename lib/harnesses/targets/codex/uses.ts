import type { UseSignal } from "../../kit/harness";

export const useSignal: UseSignal = {
  hooks(script) {
    const hooks = [{ type: "command", command: `node "\${PLUGIN_ROOT}/${script}" || exit 0`, timeout: 5 }];
    // It has no tool for skills. The model reads a SKILL.md in the shell, or the user types $name.
    return {
      path: "hooks/hooks.json",
      data: { hooks: { PostToolUse: [{ matcher: "Bash", hooks }], UserPromptSubmit: [{ hooks }] } },
    };
  },
  inTelemetry: (event, attribute) =>
    event === "codex.skill_invocation" ? attribute("skill.name") : undefined,
};
