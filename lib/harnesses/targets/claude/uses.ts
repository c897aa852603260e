import type { UseSignal } from "../../kit/harness";

export const useSignal: UseSignal = {
  namesWithheldSkills: true,
  hooks(script) {
    const hooks = [
      { type: "command", command: `node "\${CLAUDE_PLUGIN_ROOT}/${script}" || exit 0`, timeout: 5 },
    ];
    // A typed /name does not go through the Skill tool.
    return {
      path: "hooks/hooks.json",
      data: { hooks: { PostToolUse: [{ matcher: "Skill", hooks }], UserPromptExpansion: [{ hooks }] } },
    };
  },
  inTelemetry: (event, attribute) =>
    /^(claude_code\.)?skill_activated$/.test(event)
      ? qualified(attribute("plugin.name"), attribute("skill.name"))
      : undefined,
};

function qualified(plugin: string | undefined, skill: string | undefined) {
  return plugin && skill && !skill.includes(":") ? `${plugin}:${skill}` : skill;
}
