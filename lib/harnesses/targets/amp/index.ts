import { read } from "@/lib/harnesses/kit/facts";
import { between } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness } from "@/lib/harnesses/kit/harness";
import {
  basicParts,
  markedByServers,
  unreadSettingsPart,
  withRelativePaths,
} from "@/lib/harnesses/kit/parts/basic-parts";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

const SETTINGS = ".amp/settings.json";
/** One key with a dot in it. */
const KEY = "amp.mcpServers";

const servers: McpFormat = {
  types: {},
  untyped: ["stdio", "http"],
  fields: standardMcpFields({ env: between("${", "}") }),
  restricting: ["includeTools"],
};

export const amp: Harness = {
  id: "amp",
  title: "Amp",
  order: 170,
  facts: [
    read("Secrets", "`${VAR}` is replaced by that environment variable. It cannot have a default value."),
  ],
  setup: {
    programs: ["amp"],
    homeMarkers: [".config/amp"],
    skills: "direct",
    homeVariables: [{ name: "XDG_CONFIG_HOME", moves: ".config/amp", to: "amp" }],
    hiddenInEditor: [".amp"],
  },
  layouts: {
    project: {
      ...markedByServers(SETTINGS, KEY),
      parts: basicParts(
        { variables: true, skills: [".agents/skills"], context: ["AGENTS.md"], nestedContext: true },
        [
          withRelativePaths(mcpPart({ files: [SETTINGS], key: [KEY] }, servers)),
          unreadSettingsPart(SETTINGS, {
            handled: [KEY],
            restricting: ["amp.permissions", "amp.mcpPermissions", "amp.tools.disable"],
          }),
        ],
      ),
    },
    home: {
      markers: [],
      parts: basicParts(
        { variables: true, skills: [".config/agents/skills"], context: [".config/amp/AGENTS.md"] },
        [mcpPart({ files: [".config/amp/settings.json"], key: [KEY] }, servers)],
      ),
    },
  },
};
