import { read, tried } from "@/lib/harnesses/kit/facts";
import { between } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness } from "@/lib/harnesses/kit/harness";
import {
  basicParts,
  markedByServers,
  unreadSettingsPart,
  withRelativePaths,
} from "@/lib/harnesses/kit/parts/basic-parts";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { type Condition, noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";

const SETTINGS = ".amp/settings.json";
/** One key with a dot in it. */
const KEY = "amp.mcpServers";

const servers: McpFormat = {
  types: {},
  untyped: ["stdio", "http"],
  fields: standardMcpFields({ env: between("${", "}") }),
  restricting: ["includeTools"],
};

const SERVER_APPROVAL: Condition = {
  name: "server-approval",
  concerns: ofKind("mcp"),
  why: 'Amp starts a project\'s server only once the user has run "amp mcp approve NAME" there.',
};

export const amp: Harness = {
  id: "amp",
  title: "Amp",
  order: 170,
  triedOn: "0.0.1790142911",
  facts: [
    tried("MCP", "A project's server waits for `amp mcp approve NAME`."),
    tried("Testing", "Without an account it lists its skills and servers, but runs no turn."),
    read("Secrets", "`${VAR}` is replaced by that environment variable. It cannot have a default value."),
  ],
  setup: {
    programs: ["amp"],
    homeMarkers: [".config/amp"],
    skills: "direct",
    homeVariables: [{ name: "XDG_CONFIG_HOME", moves: ".config/amp", to: "amp" }],
    hiddenInEditor: [".amp"],
  },
  driver: {
    setUp: (modelUrl) => ({ env: { AMP_URL: modelUrl, AMP_API_KEY: "mock", AMP_SKIP_UPDATE_CHECK: "1" } }),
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
      finish: (out) => noteConditions(out, [SERVER_APPROVAL]),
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
