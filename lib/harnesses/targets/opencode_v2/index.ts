import { read, tried } from "@/lib/harnesses/kit/facts";
import { readBoolean } from "@/lib/harnesses/kit/fields/codecs";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { inProjectConfig, inUserConfig, type SkillsSubscriber } from "../opencode/connect";
import { opencodeLayouts } from "../opencode/layout";
import { opencodeV2Driver } from "./driver";
import { opencodeV2Dialect, PLUGIN_ENTRY } from "./hooks";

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
    tried(
      "Hooks",
      "Hooks are plugin code, with a different API from OpenCode 1's. A generated plugin runs another harness's hooks, and can deny a tool call.",
    ),
    read("Permissions", "The last rule that matches wins, and `*` also matches `/`."),
    tried(
      "Permissions",
      "Paths are matched from the folder where it was started. A generated plugin makes a project's rules hold in subfolders too.",
    ),
    read("Instructions", "Only `AGENTS.md` is read: neither `CLAUDE.md` nor the `instructions` list."),
  ],
  // Its program and folders have the names of OpenCode 1's, so it has to be asked for.
  setup: {
    programs: [],
    homeMarkers: [],
    skills: "direct",
    findsSupportNearby: true,
    homeVariables: [{ name: "XDG_CONFIG_HOME", moves: ".config" }],
    gitIgnored: [".opencode/", "opencode.json"],
  },
  manualOnlyMark: ({ node }) => readBoolean(node.at("metadata", "opencode/autoinvoke").value) === false,
  layouts: opencodeLayouts({ major: 2, hooks: opencodeV2Dialect, hookEntry: PLUGIN_ENTRY }),
  hookDialect: opencodeV2Dialect,
  driver: opencodeV2Driver,
  connect: (input) => [inUserConfig(subscriber, input), ...inProjectConfig(subscriber, input)],
};
