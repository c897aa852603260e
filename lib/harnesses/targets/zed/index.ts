import { read } from "@/lib/harnesses/kit/facts";
import type { Harness } from "@/lib/harnesses/kit/harness";
import {
  basicParts,
  markedByServers,
  unreadSettingsPart,
  withRelativePaths,
} from "@/lib/harnesses/kit/parts/basic-parts";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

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

export const zed: Harness = {
  id: "zed",
  title: "Zed",
  order: 200,
  facts: [
    read("Skills", "Only skills directly inside `.agents/skills` load."),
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
      parts: basicParts({ skills: [".agents/skills"], context: ["AGENTS.md", ".rules"] }, [
        withRelativePaths(mcpPart({ files: [SETTINGS], key: [KEY] }, servers)),
        unreadSettingsPart(SETTINGS, { handled: [KEY], restricting: ["agent"] }),
      ]),
    },
    home: {
      markers: [],
      parts: basicParts({ skills: [".agents/skills"], context: [".config/zed/AGENTS.md"] }, [
        mcpPart({ files: [".config/zed/settings.json"], key: [KEY] }, servers),
      ]),
    },
  },
};
