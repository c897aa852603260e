import { ROOT } from "@/lib/core/model/placeholders";
import type { Agent, Command, Skill } from "@/lib/core/model/schema";
import type { DataRecord } from "@/lib/core/text/data-formats";
import { duration, flag, ownName, template, text } from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import type { Field } from "@/lib/harnesses/kit/fields/fields";
import { SKILL_FIELDS, STANDARD_SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import type { Syntax } from "@/lib/harnesses/kit/fields/syntax";
import { startedByUserOnly } from "@/lib/harnesses/kit/parts/fallbacks";
import type { HookFormat } from "@/lib/harnesses/kit/parts/hooks";
import { type McpFormat, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import type { Writer } from "@/lib/harnesses/kit/write/writer";

const { allowedTools: _, ...standardFields } = STANDARD_SKILL_FIELDS;

export const skillFormat: DocumentFormat<Skill> = {
  fields: { ...standardFields, globs: SKILL_FIELDS.globs, manualOnly: SKILL_FIELDS.manualOnly },
  understands: ["icon", "color"],
};

export const commandFormat: DocumentFormat<Command> = {
  fields: { description: text("description") },
  finish: startedByUserOnly,
};

/** `readonly` is Cursor's only restriction. It is set wherever the source allowed no edits and no free use of the shell. */
function withReadOnly(record: DataRecord, agent: Agent, out: Writer): DataRecord {
  const { tools, deniedTools = [] } = agent;
  const isWhole = (tool: string) => (use: { tool: string; pattern?: string }) =>
    use.tool === tool && use.pattern === undefined;
  const has = (tool: string) =>
    (tools?.some((use) => use.tool === tool) ?? true) && !deniedTools.some(isWhole(tool));
  if (agent.readOnly || has("write") || has("edit")) return record;
  const why =
    "Cursor has no list of tools. The agent is made read-only, but keeps the tools that change nothing, and MCP tools.";
  for (const field of ["tools", "deniedTools"] as const) if (agent[field]) out.lose(agent, field, { why });
  return { ...record, readonly: true };
}

export const agentFormat: DocumentFormat<Agent> = {
  nameKey: "name",
  restricting: ["tools"],
  fields: {
    description: text("description"),
    model: ownName("model"),
    readOnly: flag("readonly"),
    background: flag("is_background"),
  },
  finish: withReadOnly,
};

/** Hooks start in the folder that holds them, so `./x` names a file there. `base` is that folder in the model. */
function commandFrom(base: string | undefined, syntax: Syntax): Field<string> {
  const field = template("command", syntax);
  if (base === undefined) return field;
  return {
    ...field,
    read(raw) {
      const command = field.read(raw);
      if (typeof command !== "string") return command;
      return command.replace(/^((?:[\w.-]+ +)*)\.\/([\w./@-]+)(?!\S)/, `$1"${base}/$2"`);
    },
  };
}

const HOOKS_START_IN = { plugin: ROOT, project: undefined, home: "{{@home}}/.cursor" };

export function hookFormat(kind: keyof typeof HOOKS_START_IN, syntax: Syntax): HookFormat {
  return {
    flat: true,
    fileKeys: { version: 1 },
    events: {
      sessionStart: "session-start",
      sessionEnd: "session-end",
      beforeSubmitPrompt: "prompt",
      preToolUse: "before-tool",
      postToolUse: "after-tool",
      postToolUseFailure: "tool-failed",
      stop: "stop",
      subagentStart: "subagent-start",
      subagentStop: "subagent-stop",
      preCompact: "before-compact",
    },
    blockingEvents: [
      "beforeShellExecution",
      "beforeMCPExecution",
      "beforeReadFile",
      "beforeTabFileRead",
      "subagentStart",
    ],
    caveats: {
      "session-start": "Cursor does not wait for this hook, so its text may miss the first prompt.",
    },
    tools: {
      builtin: {
        shell: ["Shell"],
        read: ["Read"],
        write: ["Write"],
        edit: ["Write"],
        grep: ["Grep"],
        agent: ["Task"],
      },
    },
    handlers: { command: "command", prompt: "prompt" },
    fields: {
      command: commandFrom(HOOKS_START_IN[kind], syntax),
      prompt: template("prompt", {}),
      timeoutMs: duration("timeout", "seconds"),
      failClosed: flag("failClosed"),
    },
  };
}

export function mcpFormat(syntax: Syntax): McpFormat {
  return {
    types: { stdio: "stdio", http: "http", "streamable-http": "http", sse: "sse" },
    untyped: ["stdio", "http"],
    fields: standardMcpFields(syntax),
    // The documentation requires the type here, though its examples leave it out.
    fold: (record, server) => (server.transport === "stdio" ? { type: "stdio", ...record } : record),
  };
}
