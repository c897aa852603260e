import { read } from "@/lib/harnesses/kit/facts";
import { duration, flag, list } from "@/lib/harnesses/kit/fields/codecs";
import { between } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { basicParts, withRelativePaths } from "@/lib/harnesses/kit/parts/basic-parts";
import { mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

const SERVERS = ".factory/mcp.json";
const { env, headers } = standardMcpFields({ env: between("${", "}") });

const servers = mcpPart(
  { files: [SERVERS], key: ["mcpServers"] },
  {
    types: { stdio: "stdio", http: "http", sse: "sse" },
    fields: {
      ...standardMcpFields({}),
      env,
      headers,
      timeoutMs: duration("timeout", "ms"),
      startupTimeoutMs: duration("connectTimeout", "ms"),
      excludeTools: list("disabledTools"),
      disabled: flag("disabled"),
    },
    unfold: (entry) => ("command" in entry ? { type: "stdio", ...entry } : entry),
  },
);

export const droid: Harness = {
  id: "droid",
  title: "Factory Droid",
  order: 180,
  facts: [
    read(
      "Secrets",
      "`${VAR}` is replaced by that environment variable, but only in a server's `env` and `headers`.",
    ),
  ],
  setup: {
    programs: ["droid"],
    homeMarkers: [".factory"],
    skills: "direct",
    gitIgnored: [".factory/mcp.json"],
    hiddenInEditor: [".factory"],
  },
  layouts: {
    project: {
      markers: [SERVERS],
      parts: basicParts(
        {
          variables: true,
          skills: [".agents/skills", ".factory/skills"],
          context: ["AGENTS.md"],
          nestedContext: true,
        },
        [withRelativePaths(servers)],
      ),
    },
    home: {
      markers: [],
      parts: basicParts({ variables: true, skills: [".factory/skills"], context: [".factory/AGENTS.md"] }, [
        servers,
      ]),
    },
  },
};
