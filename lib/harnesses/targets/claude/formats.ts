import type { Agent, Command, Instruction, Skill, ToolUse } from "@/lib/core/model/schema";
import {
  choice,
  duration,
  flag,
  list,
  number,
  ownName,
  template,
  templateList,
  templateMap,
  text,
} from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import { type Field, INVALID } from "@/lib/harnesses/kit/fields/fields";
import { COMMON_EVENTS, COMMON_MATCHER_EVENTS } from "@/lib/harnesses/kit/fields/hook-events";
import { INVOCATION_FIELDS, SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import {
  DOLLAR_ENV,
  SKILL_SYNTAX,
  type Syntax,
  shellVariable,
  word,
} from "@/lib/harnesses/kit/fields/syntax";
import { COMMON_TOOLS, readToolUse, toolList, writeToolUse } from "@/lib/harnesses/kit/fields/tools";
import type { HookFormat } from "@/lib/harnesses/kit/parts/hooks";
import { type McpFormat, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import type { RuleListsFormat } from "@/lib/harnesses/kit/parts/permissions";
import { newNames } from "@/lib/harnesses/kit/write/new-names";

/** Claude Code's dialects. A plugin has variables of its own, and its agents may set less. */
export function claudeFormats(inPlugin: boolean) {
  const onlyInPlugin = (syntax: Syntax) => (inPlugin ? syntax : {});
  const { root, data, setting, project, ...elsewhere } = SKILL_SYNTAX;
  const variables: Syntax = { project, ...onlyInPlugin({ root, data, setting }) };
  const inShell: Syntax = {
    project: shellVariable("CLAUDE_PROJECT_DIR"),
    ...(inPlugin
      ? { root: shellVariable("CLAUDE_PLUGIN_ROOT"), data: shellVariable("CLAUDE_PLUGIN_DATA"), setting }
      : { home: word("${HOME}", "$HOME", "~") }),
  };
  const prompt = {
    syntax: { ...elsewhere, ...variables },
    understands: ["hooks", "shell", "background"],
    restricting: ["hooks"],
    takesListsAsText: true,
  };
  // Outside a plugin a server's settings are filled in from Claude Code's own environment, which lacks the project.
  const inSettings = {
    project: word("${CLAUDE_PROJECT_DIR:-.}", "${CLAUDE_PROJECT_DIR}"),
    home: word("${HOME}"),
  };
  const inServer = { ...variables, ...(!inPlugin && inSettings), env: DOLLAR_ENV };
  return {
    skill: {
      ...prompt,
      fields: SKILL_FIELDS,
      needsDescription: false,
      caps: { description: 1536 },
    } satisfies DocumentFormat<Skill>,
    command: { ...prompt, fields: INVOCATION_FIELDS } satisfies DocumentFormat<Command>,
    agent: agentFormat(inPlugin, variables),
    hooks: hookFormat(inShell),
    mcp: {
      types: { stdio: "stdio", http: "http", "streamable-http": "http", sse: "sse", ws: "ws" },
      untyped: ["stdio"],
      fields: {
        ...standardMcpFields(inServer),
        headersCommand: template("headersHelper", inShell),
        timeoutMs: duration("timeout", "ms"),
      },
    } satisfies McpFormat,
  };
}

const DEFAULT_MODES = { default: undefined, manual: undefined };
const APPROVALS = {
  acceptEdits: "accept-edits",
  auto: "automatic",
  bypassPermissions: "never-ask",
  dontAsk: "deny-unlisted",
} as const;
const NOT_READ_ONLY = Object.fromEntries(Object.keys(APPROVALS).map((mode) => [mode, undefined]));

function agentFormat(inPlugin: boolean, syntax: Syntax): DocumentFormat<Agent> {
  const modes = {
    readOnly: choice<true>("permissionMode", { ...DEFAULT_MODES, ...NOT_READ_ONLY, plan: true }),
    approval: choice("permissionMode", { ...DEFAULT_MODES, ...APPROVALS, plan: undefined }),
  };
  return {
    nameKey: "name",
    needsDescription: true,
    takesListsAsText: true,
    syntax,
    restricting: ["hooks", "permissionMode", "isolation", "readonly", "permission", "permissions"],
    ignores: inPlugin ? ["hooks", "mcpServers", "permissionMode"] : [],
    fields: {
      description: text("description"),
      tools: toolList("tools", COMMON_TOOLS, { meaning: "allowlist", join: ", " }),
      deniedTools: toolList("disallowedTools", COMMON_TOOLS, { meaning: "denial", join: ", " }),
      model: INVOCATION_FIELDS.model,
      effort: INVOCATION_FIELDS.effort,
      maxTurns: number("maxTurns"),
      skills: {
        ...list("skills"),
        write: (names, { out, component }) => names.map((name) => newNames(out, component).of(name, "skill")),
      },
      background: flag("background"),
      color: ownName("color", /^(red|blue|green|yellow|purple|orange|pink|cyan)$/),
      ...(!inPlugin && modes),
    },
  };
}

const condition: Field<ToolUse> = {
  keys: ["if"],
  read: (raw, plugin) =>
    typeof raw === "string" && raw !== "" ? readToolUse(raw, COMMON_TOOLS, plugin)[0] : INVALID,
  write: (use, context) => writeToolUse(use, COMMON_TOOLS, context)[0],
};

function hookFormat(syntax: Syntax): HookFormat {
  return {
    events: COMMON_EVENTS,
    blockingEvents: [
      ...["PreCompact", "PreModelSwitch", "ConfigChange", "UserPromptExpansion", "PostToolBatch"],
      "Elicitation",
      "ElicitationResult",
      "TeammateIdle",
      "TaskCreated",
      "TaskCompleted",
      "WorktreeCreate",
    ],
    matcherEvents: COMMON_MATCHER_EVENTS,
    tools: COMMON_TOOLS,
    handlers: { command: "command", http: "http", prompt: "prompt", agent: "agent", mcp_tool: "mcp-tool" },
    restricting: ["onFailure"],
    fields: {
      command: template("command", syntax),
      args: templateList("args", syntax, { keepEmpty: true }),
      shell: choice("shell", { bash: "bash", powershell: "powershell" }),
      url: template("url", {}),
      headers: templateMap("headers", { env: DOLLAR_ENV }),
      prompt: template("prompt", { arguments: SKILL_SYNTAX.arguments }),
      condition,
      timeoutMs: duration("timeout", "seconds"),
      background: flag("async"),
      once: flag("once"),
      statusMessage: text("statusMessage"),
    },
  };
}

export const ruleFormat: DocumentFormat<Instruction> = {
  fields: { globs: list("paths") },
  takesListsAsText: true,
};

export const permissionsFormat: RuleListsFormat = {
  lists: { deny: "deny", ask: "ask", allow: "allow" },
  tools: COMMON_TOOLS,
  adjust(rule, owner, out) {
    if (rule.tool !== "write" || rule.pattern === undefined || owner.harness === out.harness.id) return rule;
    // `Write(path)` is never consulted. `Edit(path)` covers both tools, so it must not be used to allow one.
    const why = "Claude Code has one path rule for writing and editing.";
    out.note(owner, "rules", { code: "write-as-edit", outcome: "adapted", why });
    return rule.effect === "allow" ? undefined : { ...rule, tool: "edit" };
  },
};
