import type { Agent, Command, Skill } from "@/lib/core/model/schema";
import { duration, list, template, text } from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import type { Field } from "@/lib/harnesses/kit/fields/fields";
import { COMMON_EVENTS, COMMON_MATCHER_EVENTS } from "@/lib/harnesses/kit/fields/hook-events";
import { SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import { between, either, shellVariable, word } from "@/lib/harnesses/kit/fields/syntax";
import {
  COMMON_TOOLS,
  isPathTool,
  neverEmptyAllowlist,
  type ToolNames,
  toolList,
} from "@/lib/harnesses/kit/fields/tools";
import { MANUAL_ONLY_SKILL } from "@/lib/harnesses/kit/parts/basic-parts";
import { WORKING_FOLDER } from "@/lib/harnesses/kit/parts/fallbacks";
import type { HookFormat } from "@/lib/harnesses/kit/parts/hooks";
import { type McpFormat, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { plainGlobs, readPlainGlob, respelled } from "@/lib/harnesses/kit/parts/path-rules";
import { noteSharedRule, type RuleListsFormat } from "@/lib/harnesses/kit/parts/permissions";
import type { LayoutKind } from "@/lib/harnesses/kit/read/reader";
import { commandSyntax } from "../gemini/commands";

const TOOLS: ToolNames = {
  builtin: {
    shell: ["run_shell_command"],
    read: ["read_file"],
    write: ["write_file"],
    edit: ["edit"],
    grep: ["grep_search"],
    glob: ["glob"],
    fetch: ["web_fetch"],
    "web-search": ["web_search"],
    agent: ["agent"],
    skill: ["skill"],
  },
  aliases: { Bash: "shell", Shell: "shell", ReadFile: "read", WriteFile: "write", Edit: "edit" },
  mcp: COMMON_TOOLS.mcp,
};

const { modelOnly, globs, argumentHint, manualOnly } = SKILL_FIELDS;

export const skillFormat: DocumentFormat<Skill> = {
  ...MANUAL_ONLY_SKILL,
  fields: { ...MANUAL_ONLY_SKILL.fields, modelOnly, globs, argumentHint },
};

export const commandFormat: DocumentFormat<Command> = {
  syntax: commandSyntax,
  fields: { description: text("description"), argumentHint, manualOnly },
};

export const agentFormat: DocumentFormat<Agent> = {
  nameKey: "name",
  needsDescription: true,
  restricting: ["approvalMode", "permissionMode", "hooks"],
  fields: {
    description: text("description"),
    tools: neverEmptyAllowlist("tools", TOOLS, "todo_write"),
    deniedTools: toolList("disallowedTools", TOOLS, { meaning: "denial" }),
  },
};

const inSeconds = duration("timeout", "seconds");
const inMilliseconds = duration("timeout", "ms");

/** A number from 1000 up is taken as milliseconds. */
const hookTimeout: Field<number> = {
  keys: inSeconds.keys,
  read: (raw) => (Number(raw) < 1000 ? inSeconds : inMilliseconds).read(raw),
  write: (value, context) => (value <= 999_000 ? inSeconds : inMilliseconds).write(value, context),
};

export function hookFormat(kind: LayoutKind): HookFormat {
  const project = shellVariable("QWEN_PROJECT_DIR", "CLAUDE_PROJECT_DIR", "GEMINI_PROJECT_DIR");
  // An extension's hooks get no other variable for its folder.
  const folders =
    kind === "plugin" ? { root: word("${CLAUDE_PLUGIN_ROOT}") } : { home: shellVariable("HOME") };
  return {
    events: COMMON_EVENTS,
    blockingEvents: ["UserPromptExpansion", "TodoCreated", "TodoCompleted"],
    matcherEvents: COMMON_MATCHER_EVENTS,
    tools: TOOLS,
    handlers: { command: "command" },
    fields: {
      command: template("command", { project, ...folders }),
      timeoutMs: hookTimeout,
      description: text("description"),
    },
  };
}

const FOLDERS_IN_SERVERS = {
  plugin: { root: word("${extensionPath}"), project: word("${workspacePath}") },
  project: { project: WORKING_FOLDER },
  home: { home: word("${HOME}") },
};

export function mcpFormat(kind: LayoutKind): McpFormat {
  const syntax = { ...FOLDERS_IN_SERVERS[kind], env: either(between("${", "}"), between("$", "")) };
  return {
    types: { stdio: "stdio", http: "http", sse: "sse" },
    fields: {
      ...standardMcpFields(syntax),
      cwd: template("cwd", syntax),
      timeoutMs: duration("timeout", "ms"),
      includeTools: list("includeTools", { keepEmpty: true }),
      excludeTools: list("excludeTools"),
      description: text("description"),
    },
    // The key that holds the address gives the transport.
    unfold: ({ httpUrl, ...entry }) =>
      httpUrl ? { ...entry, type: "http", url: httpUrl } : { type: entry.url ? "sse" : "stdio", ...entry },
    fold: ({ type, ...entry }) => {
      const { url, ...others } = entry;
      return type === "http" ? { httpUrl: url, ...others } : entry;
    },
  };
}

/** Claude Code's lists and names, but a path is a plain glob, and a command also matches with more arguments. */
export const permissionsFormat: RuleListsFormat = {
  lists: { deny: "deny", ask: "ask", allow: "allow" },
  tools: {
    builtin: { ...COMMON_TOOLS.builtin, write: ["Edit"], "web-search": ["web_search"] },
    aliases: {
      ...Object.fromEntries(Object.entries(TOOLS.builtin).map(([tool, [name]]) => [name, tool])),
      ...TOOLS.aliases,
      Write: "write",
    },
    mcp: COMMON_TOOLS.mcp,
    patterns: {
      read(tool, written) {
        const pattern = COMMON_TOOLS.patterns?.read(tool, written);
        if (pattern === undefined) return undefined;
        if (isPathTool(tool)) return readPlainGlob(pattern.replace(/^\*\*/, "./**"));
        return tool === "shell" && !pattern.includes("*") ? `${pattern} *` : pattern;
      },
      write: (tool, pattern) => COMMON_TOOLS.patterns?.write(tool, pattern),
    },
  },
  adjust(rule, owner, out) {
    noteSharedRule(rule, owner, out, permissionsFormat.tools);
    const { tool, pattern, effect } = rule;
    if (pattern === undefined) return rule;
    if (isPathTool(tool))
      return respelled(rule, plainGlobs(pattern, effect), owner, out, "Qwen Code matches plain globs.");
    if (tool !== "shell" || pattern.includes("*")) return rule;
    const why = "In Qwen Code a rule for a command also matches it with more arguments.";
    return effect === "allow" ? undefined : respelled(rule, [`${pattern} *`], owner, out, why);
  },
};
