import { read } from "@/lib/harnesses/kit/facts";
import { readBoolean } from "@/lib/harnesses/kit/fields/codecs";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { inProjectConfig, inUserConfig, type SkillsSubscriber } from "../opencode/connect";
import { opencodeLayouts } from "../opencode/layout";
import { opencodeV2Driver } from "./driver";

const subscriber: SkillsSubscriber = {
  target: "opencode_v2",
  title: "OpenCode 2",
  file: "~/.config/opencode/opencode.json",
  config: (url) => ({ $schema: "https://opencode.ai/config.json", skills: [url] }),
  cautions: ["This follows OpenCode 2's documentation. It has not been tried on the real program."],
};

export const opencodeV2: Harness = {
  id: "opencode_v2",
  title: "OpenCode 2",
  order: 60,
  triedOn: "2.2.5",
  facts: [
    read(
      "Config",
      "The files are those of OpenCode 1, with other keys: `mcp.servers`, `agents`, `commands`, and lists under `permissions` and `skills`.",
    ),
    read(
      "Skills",
      "`disable-model-invocation` and `opencode/autoinvoke` hide a skill from the model. A lone `<name>.md` is a skill too.",
    ),
    read(
      "Hooks",
      "Hooks are plugin code, with a different API from OpenCode 1's. Hooks written for other harnesses are left out.",
    ),
    read("Permissions", "The last rule that matches wins, and `*` also matches `/`."),
    read("Instructions", "Only `AGENTS.md` is read: neither `CLAUDE.md` nor the `instructions` list."),
  ],
  // Its program and folders have the names of OpenCode 1's, so it has to be asked for.
  setup: {
    programs: [],
    homeMarkers: [],
    skills: "direct",
    homeVariables: [{ name: "XDG_CONFIG_HOME", moves: ".config" }],
    gitIgnored: [".opencode/", "opencode.json"],
  },
  manualOnlyMark: ({ node }) => readBoolean(node.at("metadata", "opencode/autoinvoke").value) === false,
  layouts: opencodeLayouts({ major: 2 }),
  driver: opencodeV2Driver,
  connect: (input) => [inUserConfig(subscriber, input), ...inProjectConfig(subscriber, input)],
};
