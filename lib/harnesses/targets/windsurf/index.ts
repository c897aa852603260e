import { read } from "@/lib/harnesses/kit/facts";
import { template } from "@/lib/harnesses/kit/fields/codecs";
import { between, type Syntax } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { basicParts } from "@/lib/harnesses/kit/parts/basic-parts";
import { globalServersPart } from "@/lib/harnesses/kit/parts/global-servers";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { needsRuleFile, triggerRulesPart, workflowsPart } from "@/lib/harnesses/kit/parts/trigger-rules";

const HOME = ".codeium/windsurf";
const CONFIG = { files: [`${HOME}/mcp_config.json`], key: ["mcpServers"] } as const;

function servers(paths: Syntax): McpFormat {
  const syntax = { ...paths, env: between("${env:", "}") };
  return {
    types: {},
    untyped: ["stdio", "http"],
    fields: { ...standardMcpFields(syntax), url: template(["serverUrl", "url"], syntax) },
  };
}

export const windsurf: Harness = {
  id: "windsurf",
  title: "Windsurf",
  order: 150,
  facts: [
    read(
      "Releases",
      "Cascade, which reads these servers, was removed in Devin Desktop 3.9.19. For later releases use `devin`.",
    ),
    read(
      "MCP",
      "Servers can be configured only in the home folder. `${env:VAR}` is replaced by that environment variable.",
    ),
    read("Rules", "A rule or workflow may have at most 12,000 characters."),
  ],
  setup: {
    programs: ["windsurf"],
    homeMarkers: [HOME],
    globalFiles: CONFIG.files,
    skills: "link",
    gitIgnored: [".windsurf/"],
    hiddenInEditor: [".windsurf"],
  },
  layouts: {
    project: {
      markers: [".windsurf/rules/", ".windsurf/workflows/", ".windsurfrules"],
      parts: basicParts(
        {
          variables: true,
          skills: [".windsurf/skills"],
          context: ["AGENTS.md", ".windsurfrules"],
          nestedContext: true,
        },
        [
          triggerRulesPart([".windsurf/rules"], needsRuleFile),
          workflowsPart([".windsurf/workflows"]),
          globalServersPart(CONFIG, servers),
        ],
      ),
    },
    home: {
      markers: [],
      parts: basicParts(
        { variables: true, skills: [`${HOME}/skills`], context: [`${HOME}/memories/global_rules.md`] },
        [workflowsPart([`${HOME}/global_workflows`]), mcpPart(CONFIG, servers({}))],
      ),
    },
  },
};
