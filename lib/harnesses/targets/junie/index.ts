import { read } from "@/lib/harnesses/kit/facts";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { basicParts, withRelativePaths } from "@/lib/harnesses/kit/parts/basic-parts";
import { mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { type Condition, noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";

const SERVERS = ".junie/mcp/mcp.json";
const GUIDELINES = [".junie/AGENTS.md", ".junie/guidelines.md"] as const;

const servers = mcpPart(
  { files: [SERVERS], key: ["mcpServers"] },
  { types: {}, untyped: ["stdio", "http"], fields: standardMcpFields({}) },
);

const OTHER_INSTRUCTIONS: Condition = {
  name: "other-instructions",
  concerns: ofKind("instruction"),
  why: "Junie does not read AGENTS.md in a project that has .junie/AGENTS.md. Once there is an AGENTS.md, it no longer reads .junie/guidelines.md.",
};

export const junie: Harness = {
  id: "junie",
  title: "Junie",
  order: 160,
  facts: [
    read(
      "Instructions",
      "It reads only the first that exists of `.junie/AGENTS.md`, `AGENTS.md` and `.junie/guidelines.md`.",
    ),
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
      finish: (out) => noteConditions(out, [OTHER_INSTRUCTIONS]),
    },
    home: { markers: [], parts: basicParts({ skills: [".junie/skills"] }, [servers]) },
  },
};
