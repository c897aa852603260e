import { read, tried } from "@/lib/harnesses/kit/facts";
import { duration, flag, list } from "@/lib/harnesses/kit/fields/codecs";
import { between } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { basicParts, MANUAL_ONLY_SKILL } from "@/lib/harnesses/kit/parts/basic-parts";
import { changingServers } from "@/lib/harnesses/kit/parts/fallbacks";
import { mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { startedFromProject } from "@/lib/harnesses/kit/parts/server-launcher";
import { droidDriver } from "./driver";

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
  triedOn: "0.225.2",
  facts: [
    tried("Skills", "`disable-model-invocation` hides a skill from the model."),
    tried(
      "MCP",
      "A server starts in the working folder. A package's own server gets a short script that finds the top of the project.",
    ),
    read(
      "Secrets",
      "`${VAR}` is replaced by that environment variable, but only in a server's `env` and `headers`.",
    ),
  ],
  setup: {
    programs: ["droid"],
    homeMarkers: [".factory"],
    skills: "direct",
    homeVariables: [{ name: "FACTORY_HOME_OVERRIDE", moves: ".factory", to: ".factory" }],
    gitIgnored: [".factory/mcp.json"],
    hiddenInEditor: [".factory"],
  },
  driver: droidDriver,
  layouts: {
    project: {
      markers: [SERVERS],
      parts: basicParts(
        {
          variables: true,
          skills: [".agents/skills", ".factory/skills"],
          skillFormat: MANUAL_ONLY_SKILL,
          context: ["AGENTS.md"],
          nestedContext: true,
        },
        [changingServers(servers, startedFromProject)],
      ),
    },
    home: {
      markers: [],
      parts: basicParts(
        {
          variables: true,
          skills: [".factory/skills"],
          skillFormat: MANUAL_ONLY_SKILL,
          context: [".factory/AGENTS.md"],
        },
        [servers],
      ),
    },
  },
};
