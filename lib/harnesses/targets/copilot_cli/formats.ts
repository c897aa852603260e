import type { Agent, Command, Instruction, Skill, ToolUse } from "@/lib/core/model/schema";
import {
  duration,
  flag,
  globsWithoutCommas,
  joinedGlobs,
  list,
  ownName,
  template,
  templateMap,
  text,
} from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import { type Field, INVALID } from "@/lib/harnesses/kit/fields/fields";
import {
  DESCRIPTIVE_SKILL_FIELDS,
  INVOCATION_FIELDS,
  STANDARD_SKILL_FIELDS,
} from "@/lib/harnesses/kit/fields/skill-fields";
import { DOLLAR_ENV, type Syntax, word } from "@/lib/harnesses/kit/fields/syntax";
import { type ToolNames, toolList } from "@/lib/harnesses/kit/fields/tools";
import { type McpFormat, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

const { description, argumentHint, manualOnly, modelOnly } = INVOCATION_FIELDS;

/** A command is loaded as a skill. Nothing is filled in in either. */
export const commandFormat: DocumentFormat<Command> = {
  needsDescription: true,
  fields: { description, argumentHint, manualOnly, modelOnly },
};

const allowedTools: Field<ToolUse[]> = {
  ...STANDARD_SKILL_FIELDS.allowedTools,
  write(uses, context) {
    const why = "allowed-tools stays in the file, but Copilot CLI may still ask before it uses these tools.";
    context.out.note(context.component, context.field, { outcome: "unknown", why });
    return STANDARD_SKILL_FIELDS.allowedTools.write(uses, context);
  },
};

export const skillFormat: DocumentFormat<Skill> = {
  fields: {
    ...DESCRIPTIVE_SKILL_FIELDS,
    allowedTools,
    ...{ argumentHint, manualOnly, modelOnly },
  },
};

/** The prompt files of Copilot in editors. The CLI does not load them. */
export const promptFormat: DocumentFormat<Command> = {
  nameKey: "name",
  syntax: { project: word("${workspaceFolder}") },
  restricting: ["tools"],
  fields: { description, argumentHint, model: ownName("model"), agent: text(["agent", "mode"]) },
};

const AGENT_TOOLS: ToolNames = {
  builtin: {
    shell: ["execute"],
    read: ["read"],
    write: ["create"],
    edit: ["edit"],
    grep: ["grep"],
    glob: ["glob"],
    fetch: ["web_fetch"],
    "web-search": ["web_search"],
    agent: ["agent"],
    skill: ["skill"],
  },
  aliases: {
    // In an agent's list `edit` brings `create` with it.
    edit: "write",
    ...{ shell: "shell", bash: "shell", powershell: "shell", view: "read", search: "grep", web: "fetch" },
    ...{ task: "agent", "custom-agent": "agent" },
  },
  mcp: { prefix: "", separator: "/" },
};

export const agentFormat: DocumentFormat<Agent> = {
  nameKey: "name",
  needsDescription: true,
  restricting: ["disable-model-invocation", "infer", "hooks", "agents"],
  caps: { body: 30_000 },
  fields: {
    description,
    tools: toolList("tools", AGENT_TOOLS, { meaning: "allowlist" }),
    model: ownName("model"),
    hidden: flag("user-invocable", false),
  },
};

/** A list in which one of the `everything` patterns means that there is no restriction. */
function restrictingList(field: Field<string[]>, everything: readonly string[]): Field<string[]> {
  return {
    ...field,
    read(raw) {
      const items = field.read(raw);
      return items !== INVALID && items?.some((item) => everything.includes(item)) ? undefined : items;
    },
  };
}

export const instructionFormat: DocumentFormat<Instruction> = {
  fields: { description, globs: restrictingList(joinedGlobs("applyTo"), ["**", "**/*"]) },
  finish(record, instruction, out) {
    const { directory, globs = ["**"] } = instruction;
    if (directory === undefined) return record;
    out.note(instruction, "directory", {
      outcome: "adapted",
      why: "The folder becomes a pattern in applyTo.",
    });
    const beneath = globs.map((glob) => `${directory}/${glob}`);
    const context = { out, component: instruction, field: "globs" };
    return { ...record, applyTo: globsWithoutCommas(beneath, context).join() };
  },
};

export function mcpFormat(inPlugin: boolean): McpFormat {
  const folderSyntax: Syntax = inPlugin
    ? { root: word("${PLUGIN_ROOT}", "${CLAUDE_PLUGIN_ROOT}") }
    : { home: word("${HOME}") };
  return {
    types: { stdio: "stdio", local: "stdio", http: "http", "streamable-http": "http", sse: "sse" },
    untyped: ["stdio"],
    plainNames: true,
    fields: {
      ...standardMcpFields({ ...folderSyntax, env: DOLLAR_ENV }),
      url: template("url", {}),
      headers: templateMap("headers", { env: DOLLAR_ENV }),
      cwd: template("cwd", folderSyntax),
      timeoutMs: duration("timeout", "ms"),
      includeTools: restrictingList(list("tools", { keepEmpty: true }), ["*"]),
    },
    fold(record, server, out) {
      const isRelative = (text = "") => /^\.\.?(\/|$)/.test(text);
      const moves = inPlugin && server.cwd === undefined && out.input.model.sourceHarness !== out.harness.id;
      if (moves && [server.command, ...(server.args ?? [])].some(isRelative)) {
        const why =
          "Copilot CLI starts the server in the plugin's folder, so its relative paths start there.";
        out.note(server, "cwd", { outcome: "unknown", why });
      }
      return record;
    },
  };
}
