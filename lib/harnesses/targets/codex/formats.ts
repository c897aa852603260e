import type { Agent, Command } from "@/lib/core/model/schema";
import { choice, duration, flag, ownName, template, text } from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import { COMMON_MATCHER_EVENTS, commonEventsWithout } from "@/lib/harnesses/kit/fields/hook-events";
import { positional, type Syntax, shellVariable, word } from "@/lib/harnesses/kit/fields/syntax";
import type { ToolNames } from "@/lib/harnesses/kit/fields/tools";
import type { HookFormat } from "@/lib/harnesses/kit/parts/hooks";
import type { LayoutKind, MarkdownFile, Reader } from "@/lib/harnesses/kit/read/reader";

/** It reads and searches files through the shell, and web searches pass no hook. */
const TOOLS: ToolNames = {
  builtin: { shell: ["Bash"], write: ["apply_patch"], edit: ["apply_patch"], agent: ["spawn_agent"] },
  aliases: { Write: "write", Edit: "edit", Agent: "agent" },
  mcp: { prefix: "mcp__", separator: "__" },
};

/** No variable names the project, and a hook starts wherever the session did. */
const project = word(
  "$(git rev-parse --show-toplevel 2>/dev/null || pwd)",
  "$(git rev-parse --show-toplevel)",
);

const IN_SHELL: Readonly<Record<LayoutKind, Syntax>> = {
  plugin: {
    project,
    root: shellVariable("PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"),
    data: shellVariable("PLUGIN_DATA", "CLAUDE_PLUGIN_DATA"),
  },
  project: { project, home: word("${HOME}", "$HOME", "~") },
  home: { project, home: word("${HOME}", "$HOME", "~") },
};

export function hookFormat(layout: LayoutKind): HookFormat {
  return {
    events: commonEventsWithout("tool-failed", "notification"),
    blockingEvents: ["PreCompact"],
    matcherEvents: COMMON_MATCHER_EVENTS,
    caveats: { "session-end": "Codex stops a hook at the end of a session after three seconds at most." },
    tools: TOOLS,
    onlyHooks: true,
    handlers: { command: "command", mcp_tool: "mcp-tool" },
    fields: {
      command: template("command", IN_SHELL[layout]),
      windowsCommand: template(["commandWindows", "command_windows"], IN_SHELL[layout]),
      timeoutMs: duration("timeout", "seconds"),
      background: flag("async"),
      statusMessage: text("statusMessage"),
    },
  };
}

const CHANGES_NOTHING = ["read", "grep", "glob", "fetch", "web-search", "skill"];

export const agentFormat: DocumentFormat<Agent> = {
  nameKey: "name",
  bodyKey: "developer_instructions",
  needsDescription: true,
  restricting: ["approval_policy", "sandbox_workspace_write", "skills", "web_search", "hooks", "features"],
  fields: {
    description: text("description"),
    model: ownName("model", /^(gpt-|o\d|codex-)[\w.-]*$/),
    effort: ownName("model_reasoning_effort", /^(low|medium|high|xhigh)$/),
    readOnly: choice<true>("sandbox_mode", {
      "read-only": true,
      "workspace-write": undefined,
      "danger-full-access": undefined,
    }),
  },
  finish(record, agent, out) {
    if (agent.readOnly || !agent.tools?.every(({ tool }) => CHANGES_NOTHING.includes(tool))) return record;
    const why = "None of its tools changes files, so it gets the read-only sandbox.";
    out.note(agent, "tools", { code: "sandbox", outcome: "adapted", why });
    return { ...record, sandbox_mode: "read-only" };
  },
};

/** An agent's file can loosen the sandbox and approvals, which a reviewer must see. */
export function withOwnSettings(agent: Omit<Agent, "harness">, { node }: MarkdownFile, reader: Reader) {
  for (const key of ["sandbox_mode", "approval_policy"]) {
    const { text: value, source } = node.at(key);
    if (value === undefined || value === "read-only") continue;
    reader.runs.push({
      kind: "setting",
      ...source,
      command: `${key}: ${value}`,
      when: `While ${agent.name} runs`,
    });
  }
  return agent;
}

/** Deprecated custom prompts. */
export const promptFormat: DocumentFormat<Command> = {
  syntax: { argument: positional(1), arguments: word("$ARGUMENTS") },
  fields: { description: text("description"), argumentHint: text("argument-hint") },
};
