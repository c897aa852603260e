import type { Agent, Command, Skill } from "@/lib/core/model/schema";
import type { DataRecord } from "@/lib/core/text/data-formats";
import {
  choice,
  duration,
  flag,
  list,
  number,
  ownName,
  template,
  templateMap,
  text,
} from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import { COMMON_MATCHER_EVENTS, commonEventsWithout } from "@/lib/harnesses/kit/fields/hook-events";
import { INVOCATION_FIELDS, SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import {
  DOLLAR_ENV,
  SKILL_SYNTAX,
  type Syntax,
  shellVariable,
  word,
} from "@/lib/harnesses/kit/fields/syntax";
import { neverEmptyAllowlist, type ToolNames, toolList } from "@/lib/harnesses/kit/fields/tools";
import { WORKING_FOLDER } from "@/lib/harnesses/kit/parts/fallbacks";
import type { HookFormat } from "@/lib/harnesses/kit/parts/hooks";
import { type McpFormat, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import type { Writer } from "@/lib/harnesses/kit/write/writer";

/** Hook matchers and agents may also use Claude Code's names. */
const TOOL_NAMES: ToolNames = {
  builtin: {
    shell: ["run_terminal_command"],
    read: ["read_file"],
    write: ["write"],
    edit: ["search_replace"],
    grep: ["grep"],
    glob: ["list_dir"],
    fetch: ["web_fetch"],
    "web-search": ["web_search"],
    agent: ["spawn_subagent"],
  },
  aliases: {
    Bash: "shell",
    Read: "read",
    Write: "write",
    Edit: "edit",
    MultiEdit: "edit",
    Grep: "grep",
    Glob: "glob",
    WebFetch: "fetch",
    WebSearch: "web-search",
    Task: "agent",
    Agent: "agent",
    run_terminal_cmd: "shell",
  },
};

/** One name that Grok Build does not know voids an agent's whole list, so only its documented ids are written. */
const AGENT_TOOLS: ToolNames = {
  builtin: {
    ...TOOL_NAMES.builtin,
    shell: ["run_terminal_cmd"],
    write: ["search_replace"],
    agent: ["Agent"],
  },
  aliases: TOOL_NAMES.aliases,
};

/** Here an unknown name is harmless, so every name that a release has used is written. */
const DENIED_TOOLS: ToolNames = {
  ...AGENT_TOOLS,
  builtin: {
    ...AGENT_TOOLS.builtin,
    shell: ["run_terminal_cmd", "run_terminal_command"],
    write: ["write", "write_file"],
  },
};

const tools = neverEmptyAllowlist("tools", AGENT_TOOLS, "todo_write");

const deniedTools = toolList("disallowedTools", DENIED_TOOLS, { meaning: "denial" });

/** A list in another harness's words is never kept, and a list does not bind MCP tools. */
function closeToolList(kept: DataRecord, agent: Agent, out: Writer): DataRecord {
  if (agent.harness === out.harness.id) return kept;
  const context = (field: string) => ({ out, component: agent, field });
  const record = {
    ...kept,
    tools: agent.tools && tools.write(agent.tools, context("tools")),
    disallowedTools: agent.deniedTools && deniedTools.write(agent.deniedTools, context("deniedTools")),
  };
  if (!agent.tools) return record;
  const why = "The agent inherits no MCP servers, since Grok Build's list of tools does not limit them.";
  out.note(agent, "tools", { code: "servers", outcome: "adapted", why });
  return { ...record, mcpInheritance: "none" };
}

export const agentFormat: DocumentFormat<Agent> = {
  nameKey: "name",
  needsDescription: true,
  restricting: ["hooks", "permissionMode", "capabilityMode", "isolation", "mcpInheritance"],
  fields: {
    description: text("description"),
    tools,
    deniedTools,
    readOnly: choice<true>("capabilityMode", { "read-only": true, all: undefined }),
    model: ownName("model", /^grok-/),
    effort: INVOCATION_FIELDS.effort,
    maxTurns: number("maxTurns"),
    skills: list("skills"),
    background: flag("background"),
    color: ownName("color", /^(red|blue|green|yellow|purple|orange|pink|cyan)$/),
  },
  finish: closeToolList,
};

function hookFormat(syntax: Syntax): HookFormat {
  return {
    events: commonEventsWithout("permission"),
    matcherEvents: COMMON_MATCHER_EVENTS,
    caveats: { "after-tool": "Grok Build clips the text that a hook adds at 10,000 characters." },
    tools: { ...TOOL_NAMES, mcp: { prefix: "", separator: "__" } },
    handlers: { command: "command", http: "http" },
    fields: {
      command: template("command", syntax),
      url: template("url", {}),
      env: templateMap("env", {}),
      timeoutMs: duration("timeout", "seconds"),
    },
  };
}

/** Arguments have no names here, but the hint can still show them in their order. */
function withHint(record: DataRecord, { argumentNames }: Skill | Command): DataRecord {
  const hint = record["argument-hint"] ?? argumentNames?.map((name) => `<${name}>`).join(" ");
  return { ...record, "argument-hint": hint };
}

/** Grok Build's dialects. A plugin has variables of its own, and its servers are in Claude Code's format. */
export function grokFormats(inPlugin: boolean) {
  const { arguments: all, argument, skill, root, data } = SKILL_SYNTAX;
  const { description, whenToUse, argumentHint, allowedTools, manualOnly, modelOnly, effort } =
    INVOCATION_FIELDS;
  const { globs, license, compatibility, metadata } = SKILL_FIELDS;
  const invocation = {
    ...{ description, argumentHint, allowedTools, manualOnly, modelOnly, effort },
    whenToUse: { ...whenToUse, keys: ["when-to-use", "when_to_use"] as const },
    model: ownName("model", /^grok-/),
  };
  const prompt = {
    syntax: { argument, arguments: all, skill, ...(inPlugin && { root, data }) },
    caps: { description: 400 },
    finish: withHint,
  };
  const inPluginFiles = {
    root: shellVariable("GROK_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"),
    data: shellVariable("GROK_PLUGIN_DATA", "CLAUDE_PLUGIN_DATA"),
  };
  const folderSyntax = inPlugin ? inPluginFiles : { home: word("${HOME}") };
  const inServer = { ...folderSyntax, ...(!inPlugin && { project: WORKING_FOLDER }), env: DOLLAR_ENV };
  const inConfig = {
    startupTimeoutMs: duration("startup_timeout_sec", "seconds"),
    timeoutMs: duration("tool_timeout_sec", "seconds"),
    disabled: flag("enabled", false),
  };
  return {
    skill: {
      ...prompt,
      fields: { ...invocation, globs, license, compatibility, metadata },
    } satisfies DocumentFormat<Skill>,
    command: { ...prompt, fields: invocation } satisfies DocumentFormat<Command>,
    hooks: hookFormat({
      ...folderSyntax,
      project: shellVariable("GROK_WORKSPACE_ROOT", "CLAUDE_PROJECT_DIR"),
    }),
    mcp: {
      types: { stdio: "stdio", http: "http", sse: "sse" },
      untyped: inPlugin ? ["stdio"] : ["stdio", "http"],
      fields: { ...standardMcpFields(inServer), ...(!inPlugin && inConfig) },
    } satisfies McpFormat,
  };
}
