import { read } from "@/lib/harnesses/kit/facts";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { basicParts, withRelativePaths } from "@/lib/harnesses/kit/parts/basic-parts";
import { mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

const SERVERS = ".junie/mcp/mcp.json";
const GUIDELINES = [".junie/AGENTS.md", ".junie/guidelines.md"] as const;

const servers = mcpPart(
  { files: [SERVERS], key: ["mcpServers"] },
  { types: {}, untyped: ["stdio", "http"], fields: standardMcpFields({}) },
);

export const junie: Harness = {
  id: "junie",
  title: "Junie",
  order: 160,
  facts: [
    read(
      "Secrets",
      "It does not replace environment variables in its config, so a server that needs a secret is left out.",
    ),
  ],
  setup: {
    programs: ["junie"],
    homeMarkers: [".junie"],
    skills: "link",
    gitIgnored: [".junie/"],
    hiddenInEditor: [".junie"],
  },
  layouts: {
    project: {
      markers: [SERVERS, ...GUIDELINES],
      parts: basicParts({ skills: [".junie/skills"], context: ["AGENTS.md", ...GUIDELINES] }, [
        withRelativePaths(servers),
      ]),
    },
    home: { markers: [], parts: basicParts({ skills: [".junie/skills"] }, [servers]) },
  },
};
