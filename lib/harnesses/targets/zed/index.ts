import { read } from "@/lib/harnesses/kit/facts";
import type { Harness } from "@/lib/harnesses/kit/harness";
import {
  basicParts,
  MANUAL_ONLY_SKILL,
  markedByServers,
  unreadSettingsPart,
  withRelativePaths,
} from "@/lib/harnesses/kit/parts/basic-parts";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { type Condition, noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";

const SETTINGS = ".zed/settings.json";
const KEY = "context_servers";

const servers: McpFormat = {
  types: {},
  untyped: ["stdio", "http"],
  fields: standardMcpFields({}),
  // Older releases wrote `source: "custom"`.
  unfold: ({ source: _, ...entry }) => entry,
  restricting: ["enabled"],
  fold: (record, server) => (server.transport === "stdio" ? { ...record, args: record.args ?? [] } : record),
};

const OTHER_INSTRUCTIONS: Condition = {
  name: "other-instructions",
  concerns: ofKind("instruction"),
  why: "Zed does not read AGENTS.md in a project that has a .rules file.",
};

export const zed: Harness = {
  id: "zed",
  title: "Zed",
  order: 200,
  facts: [
    read(
      "Skills",
      "Only skills directly inside `.agents/skills` load. `disable-model-invocation` hides a skill from the model.",
    ),
    read("Instructions", "A project's `.rules` file is read in place of its `AGENTS.md`."),
    read(
      "Secrets",
      "It does not replace environment variables in its config, so a server that needs a secret is left out.",
    ),
  ],
  setup: {
    programs: ["zed", "zeditor"],
    homeMarkers: [".config/zed"],
    homeFolders: { ".config/zed": { win32: "AppData/Roaming/Zed" } },
    skills: "direct",
    flatSkills: true,
    homeVariables: [
      { name: "XDG_CONFIG_HOME", moves: ".config", systems: ["linux"] },
      { name: "APPDATA", moves: "AppData/Roaming", systems: ["win32"] },
    ],
    hiddenInEditor: [".zed"],
  },
  layouts: {
    project: {
      ...markedByServers(SETTINGS, KEY),
      parts: basicParts(
        { skills: [".agents/skills"], context: ["AGENTS.md", ".rules"], skillFormat: MANUAL_ONLY_SKILL },
        [
          withRelativePaths(mcpPart({ files: [SETTINGS], key: [KEY] }, servers)),
          unreadSettingsPart(SETTINGS, { handled: [KEY], restricting: ["agent"] }),
        ],
      ),
      finish: (out) => noteConditions(out, [OTHER_INSTRUCTIONS]),
    },
    home: {
      markers: [],
      parts: basicParts(
        { skills: [".agents/skills"], context: [".config/zed/AGENTS.md"], skillFormat: MANUAL_ONLY_SKILL },
        [mcpPart({ files: [".config/zed/settings.json"], key: [KEY] }, servers)],
      ),
    },
  },
};
