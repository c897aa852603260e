import type { Command, Instruction } from "@/lib/core/model/schema";
import { read, tried } from "@/lib/harnesses/kit/facts";
import { duration, flag, list, text } from "@/lib/harnesses/kit/fields/codecs";
import type { Syntax } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness, Part } from "@/lib/harnesses/kit/harness";
import { basicParts } from "@/lib/harnesses/kit/parts/basic-parts";
import { startedByUserOnly } from "@/lib/harnesses/kit/parts/fallbacks";
import { globalServersPart } from "@/lib/harnesses/kit/parts/global-servers";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { nativeFilesPart } from "@/lib/harnesses/kit/parts/native";
import { isConditional, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { needsRuleFile } from "@/lib/harnesses/kit/parts/trigger-rules";
import { clineDriver } from "./driver";

const SERVERS = { files: [".cline/data/settings/cline_mcp_settings.json"], key: ["mcpServers"] } as const;

function servers(paths: Syntax): McpFormat {
  return {
    types: { stdio: "stdio", streamableHttp: "http", sse: "sse" },
    untyped: ["stdio"],
    fields: {
      ...standardMcpFields(paths),
      timeoutMs: duration("timeout", "seconds"),
      disabled: flag("disabled"),
    },
    // Its terminal program writes how to reach a server under a key of its own.
    unfold: ({ transport, ...entry }) => ({ ...entry, ...Object(transport) }),
  };
}

const rules = promptsPart<Instruction>("instruction", {
  folders: [".cline/rules", ".clinerules"],
  flat: true,
  accepts: (rule, out) => !isConditional(rule) && (out.layoutKind === "home" || needsRuleFile(rule, out)),
  format: {
    fields: { description: text("description"), globs: list("paths") },
    finish(record, rule, out) {
      const why = "Cline's terminal program loads this rule whichever files it works on.";
      if (rule.globs) out.lose(rule, "globs", { outcome: "advisory", why });
      return record;
    },
  },
});

const workflows = promptsPart<Command>("command", {
  folders: [".cline/workflows", ".clinerules/workflows"],
  flat: true,
  format: { fields: { description: text("description") }, finish: startedByUserOnly },
});

const shared: Part[] = [
  rules,
  workflows,
  nativeFilesPart(
    { folders: [".cline/hooks", ".clinerules/hooks"] },
    { kind: "hook-file", runs: "At the event that the file is named after", restricts: true },
  ),
  nativeFilesPart(
    { folders: [".cline/plugins"] },
    { kind: "plugin-code", runs: "Loaded at every start", restricts: true },
  ),
];

export const cline: Harness = {
  id: "cline",
  title: "Cline",
  order: 230,
  triedOn: "3.0.76",
  facts: [
    tried("Skills", "It offers every skill to the model, even one with `disable-model-invocation`."),
    tried("Rules", "Its terminal program always loads a rule, whatever its `paths` say."),
    tried(
      "MCP",
      "Servers can be configured only in the home folder. Variables are not replaced there, so a server that needs a secret is left out.",
    ),
    tried(
      "Hooks",
      "A hook is a file named after its event, so packages cannot share an event, and a plugin that takes five seconds to answer lets the call pass. Hooks written for other harnesses are left out.",
    ),
    read(
      "Plugins",
      "It loads Agent Plugins packages from `~/.agents/plugins`. For those, use the target `agent-plugins`.",
    ),
  ],
  setup: {
    programs: ["cline"],
    homeMarkers: [".cline"],
    skills: "direct",
    globalFiles: SERVERS.files,
    homeVariables: [
      { name: "CLINE_DATA_DIR", moves: ".cline/data" },
      { name: "CLINE_DIR", moves: ".cline" },
    ],
  },
  driver: clineDriver,
  layouts: {
    project: {
      markers: [".cline/", ".clinerules/", ".clinerules"],
      personal: [
        ".cline/data/settings/providers.json",
        ".cline/data/secrets.json",
        ".cline/data/sessions/",
        ".cline/data/db/",
        ".cline/data/logs/",
      ],
      support: ".cline/packages",
      parts: basicParts(
        {
          skills: [".agents/skills", ".cline/skills", ".clinerules/skills"],
          context: ["AGENTS.md", ".clinerules"],
        },
        [...shared, globalServersPart(SERVERS, servers)],
      ),
    },
    home: {
      markers: [],
      support: ".cline/packages",
      parts: basicParts({ skills: [".cline/skills"] }, [...shared, mcpPart(SERVERS, servers({}))]),
    },
  },
};
