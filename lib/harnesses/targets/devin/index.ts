import { read } from "@/lib/harnesses/kit/facts";
import { between } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { basicParts, withRelativePaths } from "@/lib/harnesses/kit/parts/basic-parts";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

const SERVERS = ".devin/mcp_config.json";
const HOME = ".config/devin";

const servers: McpFormat = {
  types: { http: "http", sse: "sse", stdio: "stdio" },
  untyped: ["stdio"],
  fields: standardMcpFields({ env: between("${env:", "}") }),
  restricting: ["disabled", "disabledTools"],
  unfold: ({ transport, ...entry }) => ({ type: transport ?? ("url" in entry ? "http" : null), ...entry }),
  fold: ({ type, ...entry }) => (type === undefined ? entry : { ...entry, transport: type }),
};

export const devin: Harness = {
  id: "devin",
  title: "Devin CLI",
  order: 190,
  facts: [
    read("Secrets", "`${env:VAR}` is replaced by that environment variable. It cannot have a default value."),
    read("Devin Desktop", "Its current agent reads the same servers in the home folder."),
  ],
  setup: {
    programs: ["devin"],
    homeMarkers: [HOME],
    homeFolders: { [HOME]: { win32: "AppData/Roaming/devin" } },
    skills: "direct",
    homeVariables: [
      { name: "XDG_CONFIG_HOME", moves: ".config" },
      { name: "APPDATA", moves: "AppData/Roaming", systems: ["win32"] },
    ],
    gitIgnored: [".devin/mcp_config.json"],
    hiddenInEditor: [".devin"],
  },
  layouts: {
    project: {
      markers: [SERVERS],
      personal: [".devin/mcp_config.local.json"],
      parts: basicParts(
        { variables: true, skills: [".agents/skills", ".devin/skills"], context: ["AGENTS.md"] },
        [withRelativePaths(mcpPart({ files: [SERVERS], key: ["mcpServers"] }, servers))],
      ),
    },
    home: {
      markers: [],
      parts: basicParts({ variables: true, skills: [`${HOME}/skills`], context: [`${HOME}/AGENTS.md`] }, [
        mcpPart({ files: [`${HOME}/mcp_config.json`], key: ["mcpServers"] }, servers),
      ]),
    },
  },
};
