import type { Command, McpServer } from "@/lib/core/model/schema";
import { read, tried } from "@/lib/harnesses/kit/facts";
import { duration, flag, template, text } from "@/lib/harnesses/kit/fields/codecs";
import { between, positional, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness, Part } from "@/lib/harnesses/kit/harness";
import { hookPluginPart } from "@/lib/harnesses/kit/hook-adapter/bundle";
import { basicParts, MANUAL_ONLY_SKILL, unreadSettingsPart } from "@/lib/harnesses/kit/parts/basic-parts";
import {
  changingServers,
  startedByUserOnly,
  WORKING_FOLDER,
  withPathsFromCwd,
} from "@/lib/harnesses/kit/parts/fallbacks";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { nativeFilesPart } from "@/lib/harnesses/kit/parts/native";
import { promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { type Condition, noteConditions, noteReadOnlyAtTop } from "@/lib/harnesses/kit/write/conditions";
import { piDriver } from "./driver";
import { EXTENSION_ENTRY, piDialect } from "./hooks";

const HOME = ".pi/agent";

function serverFormat(inHome: boolean): McpFormat {
  const paths = inHome ? { home: { ...word("~"), pattern: "^~(?=/)" } } : { project: WORKING_FOLDER };
  const { env, headers } = standardMcpFields({
    ...(inHome ? { home: word("${HOME}") } : paths),
    env: between("${", "}"),
  });
  return {
    types: { stdio: "stdio", http: "http", "streamable-http": "http" },
    untyped: ["stdio", "http"],
    restricting: ["exposure", "toolExposure"],
    fields: {
      ...standardMcpFields(paths),
      env,
      headers,
      cwd: template("cwd", paths),
      timeoutMs: duration("timeout", "seconds"),
      disabled: flag("enabled", false),
      description: text("description"),
    },
    fold: (record, server, out) =>
      server.harness !== out.harness.id && commandsIn(server).length > 0
        ? "would run a value of this server that starts with ! as a command"
        : record,
  };
}

function commandsIn({ env, headers }: McpServer): string[] {
  return Object.values({ ...env, ...headers }).filter((value) => value.startsWith("!"));
}

function serversPart(base: string): Part<McpServer> {
  const part = mcpPart({ files: [`${base}/mcp.json`], key: ["mcpServers"] }, serverFormat(base === HOME));
  return {
    ...changingServers(part, withPathsFromCwd),
    read(reader) {
      part.read(reader);
      for (const server of reader.components.filter((component) => component.kind === "mcp")) {
        const when = `When the server ${server.name} starts`;
        for (const value of commandsIn(server))
          reader.runs.push({ kind: "setting", ...server.source, command: value.slice(1), when });
      }
    },
  };
}

/** A project's `.pi` and the user's `.pi/agent` hold the same things. */
function partsIn(base: string): Part[] {
  return [
    promptsPart<Command>("command", {
      folders: [`${base}/prompts`],
      flat: true,
      format: {
        syntax: { argument: positional(1), arguments: word("$ARGUMENTS", "$@") },
        fields: { description: text("description"), argumentHint: text("argument-hint") },
        finish: startedByUserOnly,
      },
    }),
    serversPart(base),
    hookPluginPart(`${base}/extensions`, piDialect, { entry: EXTENSION_ENTRY }),
    nativeFilesPart(
      { folders: [`${base}/extensions`] },
      { kind: "plugin-code", runs: "Loaded into the harness at every start", restricts: true },
    ),
    nativeFilesPart({ folders: [`${base}/themes`] }, { kind: "theme" }),
    unreadSettingsPart(`${base}/settings.json`, { handled: [], restricting: ["defaultTools"] }),
  ];
}

const FOLDER_TRUST: Condition = {
  name: "folder-trust",
  concerns: ({ kind }) => kind !== "instruction",
  why: "Pi loads a project's skills and .pi/ only once the user has trusted the folder.",
};

const common = { variables: true, skillFormat: MANUAL_ONLY_SKILL };

export const pi: Harness = {
  id: "pi",
  title: "Pi",
  order: 215,
  triedOn: "1.11.0",
  facts: [
    read("Trust", "A project's skills and `.pi/` load only in a trusted folder."),
    tried(
      "Projects",
      "`.pi/` is read only in the folder where Pi starts. `.agents/skills` and `AGENTS.md` are also found from a subfolder.",
    ),
    tried("Skills", "`disable-model-invocation` hides a skill from the model."),
    tried(
      "Hooks",
      "Hooks are extension code. A generated extension runs another harness's hooks, and can deny a tool call.",
    ),
    read("Permissions", "It has no permission rules and no agents."),
    read(
      "MCP",
      "It has no SSE transport. `${VAR}` is replaced only in a server's `env` and `headers`, where a value that starts with `!` is run as a command.",
    ),
  ],
  setup: {
    programs: ["pi"],
    homeMarkers: [HOME],
    skills: "direct",
    findsSupportNearby: true,
    homeVariables: [{ name: "PI_CODING_AGENT_DIR", moves: HOME }],
    gitIgnored: [".pi/mcp.json"],
  },
  hookDialect: piDialect,
  driver: piDriver,
  layouts: {
    project: {
      markers: [".pi/mcp.json", ".pi/settings.json", ".pi/skills/", ".pi/prompts/", ".pi/extensions/"],
      personal: [`${HOME}/`, ".pi/npm/", ".pi/git/"],
      support: ".pi/packages",
      parts: basicParts(
        { ...common, skills: [".agents/skills", ".pi/skills"], nestedSkills: true, context: ["AGENTS.md"] },
        partsIn(".pi"),
      ),
      finish(out) {
        noteConditions(out, [FOLDER_TRUST]);
        noteReadOnlyAtTop(out, ".pi/", ["command", "hook", "mcp"]);
      },
    },
    home: {
      markers: [],
      support: `${HOME}/packages`,
      parts: basicParts(
        { ...common, skills: [`${HOME}/skills`], nestedSkills: true, context: [`${HOME}/AGENTS.md`] },
        partsIn(HOME),
      ),
    },
  },
};
