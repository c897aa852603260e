import type { Command, Instruction, McpServer } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { slugify } from "@/lib/core/text/slug";
import { read, tried } from "@/lib/harnesses/kit/facts";
import { duration, list, readBoolean, template, text } from "@/lib/harnesses/kit/fields/codecs";
import { between, either } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness, Part } from "@/lib/harnesses/kit/harness";
import { basicParts, unreadSettingsPart, withRelativePaths } from "@/lib/harnesses/kit/parts/basic-parts";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import {
  type McpFormat,
  mcpFields,
  mcpPart,
  readServer,
  standardMcpFields,
  writeServer,
} from "@/lib/harnesses/kit/parts/mcp";
import { importOnly, withoutEffect } from "@/lib/harnesses/kit/parts/part-variants";
import { promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { needsRuleFile } from "@/lib/harnesses/kit/parts/trigger-rules";
import { configFile, sections } from "@/lib/harnesses/kit/read/locations";
import { type Condition, noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { claudeFormats } from "../claude/formats";
import { CONFIGS, inlinePrompts } from "./config";
import { continueDriver } from "./driver";

const SETTINGS = ".continue/settings.json";
const BLOCKS = {
  files: [".continue/mcpServers/*.yaml", ".continue/mcpServers/*.yml"],
  key: ["mcpServers"],
} as const;
const secrets = { env: either(between("${{ secrets.", " }}"), between("${{secrets.", "}}")) };

const blockFormat: McpFormat = {
  types: { stdio: "stdio", "streamable-http": "http", sse: "sse" },
  untyped: ["stdio"],
  fields: {
    ...standardMcpFields(secrets),
    cwd: template("cwd", secrets),
    startupTimeoutMs: duration("connectionTimeout", "ms"),
  },
  unfold({ name: _, requestOptions, ...entry }) {
    const { headers, ...others } = isRecord(requestOptions) ? requestOptions : ({} as DataRecord);
    const type = "url" in entry ? "streamable-http" : null;
    return { type, ...entry, headers, requestOptions: Object.keys(others).length > 0 ? others : null };
  },
  fold({ headers, ...entry }, { name }) {
    const options = withoutUndefined({
      ...(isRecord(entry.requestOptions) && entry.requestOptions),
      headers,
    });
    return { name, ...entry, ...(Object.keys(options).length > 0 && { requestOptions: options }) };
  },
};

/** Continue's own format: a YAML file with a list of named servers. */
const serverBlocks: Part<McpServer> = {
  kind: "mcp",
  paths: [".continue/mcpServers/"],
  fields: mcpFields(blockFormat),
  read(reader) {
    const configs = reader.layoutKind === "home" ? [BLOCKS, { ...BLOCKS, files: CONFIGS }] : [BLOCKS];
    for (const entry of configs
      .flatMap((location) => sections(reader, location))
      .flatMap((section) => section.items()))
      readServer(reader, entry.at("name").text ?? "", entry, blockFormat);
  },
  write(server, out) {
    const value = writeServer(out, server, blockFormat);
    if (!value) return false;
    const file = out.layoutKind === "home" ? CONFIGS[0] : configFile(BLOCKS, out.name);
    for (const [key, fixed] of Object.entries({ name: out.name, version: "1.0.0", schema: "v1" }))
      out.edit({ op: "default", file, key: [key], value: fixed });
    out.edit({ op: "append", file, key: BLOCKS.key, value });
    if (server.variables && server.harness !== out.harness.id) {
      const why = `Continue takes ${server.variables.join(", ")} as a secret. Put it in ~/.continue/.env.`;
      out.note(server, "variables", { outcome: "adapted", why });
    }
    return true;
  },
};

const serverJson = mcpPart(
  { files: [".continue/mcpServers/*.json"], key: ["mcpServers"] },
  {
    types: { stdio: "stdio", http: "http", sse: "sse" },
    untyped: ["stdio", "http"],
    fields: standardMcpFields({ env: either(secrets.env, between("${", "}")) }),
  },
);

const rules = (accepts: (rule: Instruction, out: Writer) => boolean) =>
  promptsPart<Instruction>("instruction", {
    folders: [".continue/rules"],
    accepts: (rule, out) => !rule.manualOnly && accepts(rule, out),
    alsoCarries: ["onDemand"],
    refines: ["alwaysApply"],
    refine(rule, { node }) {
      const always = readBoolean(node.at("alwaysApply").value);
      if (always) return { ...rule, globs: undefined };
      return {
        ...rule,
        onDemand: (always === false && !rule.globs && !node.at("regex").exists) || undefined,
      };
    },
    format: {
      nameKey: "name",
      fields: { description: text("description"), globs: list("globs") },
      finish: (record, rule) => ({ ...record, alwaysApply: !(rule.globs ?? rule.onDemand ?? record.regex) }),
    },
  });

const prompts = promptsPart<Command>("command", {
  folders: [".continue/prompts"],
  refines: ["invokable"],
  refine: (command) => ({ ...command, name: slugify(command.name) || command.name }),
  format: {
    nameKey: "name",
    fields: { description: text("description") },
    finish: (record) => ({ ...record, invokable: true }),
  },
});

const hooks = hooksPart(
  { files: [SETTINGS], key: ["hooks"] },
  {
    ...claudeFormats(false).hooks,
    handlers: { command: "command" },
    fields: { command: template("command", {}), timeoutMs: duration("timeout", "seconds") },
  },
);

const CONFIG_KEYS = ["name", "version", "schema", "mcpServers", "prompts", "customCommands", "rules"];
const skills = [".continue/skills"] as const;
const shared = [
  prompts,
  importOnly(serverJson),
  ...withoutEffect(hooks, "Continue reads hooks from its settings, but never runs them."),
  unreadSettingsPart(SETTINGS, { handled: ["hooks"] }),
];

const EDITOR_ONLY: Condition = {
  name: "editor-only",
  concerns: ofKind("mcp"),
  why: "Only Continue's editor extensions read a project's servers. Its terminal program gets them by \"skillcrib add --user\".",
};

export const continueDev: Harness = {
  id: "continue",
  title: "Continue",
  order: 120,
  triedOn: "1.5.47",
  facts: [
    read("Releases", "Version 2.0.0 was its last release. It has no plugins."),
    read("Secrets", "`${{ secrets.NAME }}` is replaced by a value from a `.env` file."),
    tried(
      "Hooks",
      "Its terminal program never runs the hooks in its settings, so hooks are left out, and it cannot sync at start.",
    ),
    tried(
      "MCP",
      "Its terminal program reads servers from `~/.continue/config.yaml`, and not from `.continue/mcpServers/`.",
    ),
    tried("Skills", "It offers every skill to the model, even one with `disable-model-invocation`."),
  ],
  setup: {
    programs: ["cn"],
    homeMarkers: [".continue"],
    skills: "link",
    homeVariables: [{ name: "CONTINUE_GLOBAL_DIR", moves: ".continue" }],
    gitIgnored: [".continue/mcpServers/", ".continue/skills"],
  },
  driver: continueDriver,
  layouts: {
    project: {
      markers: [
        ".continue/rules/",
        ".continue/prompts/",
        ".continue/mcpServers/",
        SETTINGS,
        ".continuerules",
      ],
      personal: [".continue/.env"],
      parts: basicParts({ variables: true, skills, context: ["AGENTS.md", ".continuerules"] }, [
        rules(needsRuleFile),
        withRelativePaths(serverBlocks),
        ...shared,
      ]),
      finish: (out) => noteConditions(out, [EDITOR_ONLY]),
    },
    home: {
      markers: CONFIGS,
      sensitive: CONFIGS,
      personal: [".continue/.env"],
      parts: basicParts({ variables: true, skills }, [
        rules(() => true),
        { ...serverBlocks, paths: [CONFIGS[0], ...serverBlocks.paths] },
        ...shared,
        inlinePrompts,
        ...CONFIGS.map((file) => unreadSettingsPart(file, { handled: CONFIG_KEYS })),
      ]),
    },
  },
};
