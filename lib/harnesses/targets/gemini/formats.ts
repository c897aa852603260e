import type { Skill } from "@/lib/core/model/schema";
import { type DataRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { duration, flag, list, template, text } from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import type { Field } from "@/lib/harnesses/kit/fields/fields";
import { DESCRIPTIVE_SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import {
  between,
  DOLLAR_ENV,
  either,
  type Syntax,
  shellVariable,
  word,
} from "@/lib/harnesses/kit/fields/syntax";
import type { ToolNames } from "@/lib/harnesses/kit/fields/tools";
import type { HookFormat } from "@/lib/harnesses/kit/parts/hooks";
import { type McpFormat, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

export const EXTENSION_PATH = "${extensionPath}";

/** Filled in in an extension's manifest, hooks, skills and agents. Not in its commands or context. */
export const IN_EXTENSION: Syntax = { root: word(EXTENSION_PATH), project: word("${workspacePath}") };

export const TOOLS: ToolNames = {
  builtin: {
    shell: ["run_shell_command"],
    read: ["read_file", "read_many_files"],
    write: ["write_file"],
    edit: ["replace"],
    grep: ["grep_search"],
    glob: ["glob"],
    fetch: ["web_fetch"],
    "web-search": ["google_web_search"],
    agent: ["invoke_agent"],
    skill: ["activate_skill"],
  },
  aliases: { search_file_content: "grep", ShellTool: "shell" },
  mcp: { prefix: "mcp_", separator: "_" },
};

/** `${/}` is the system's path separator. A slash works on every system. */
export function withSlashes(text: string): string {
  return text.replace(/\$\{(\/|pathSeparator)\}/g, "/");
}

export function skillFormat(inExtension: boolean): DocumentFormat<Skill> {
  return { fields: DESCRIPTIVE_SKILL_FIELDS, syntax: inExtension ? IN_EXTENSION : {} };
}

function hookCommand(syntax: Syntax): Field<string> {
  const field = template("command", syntax);
  return { ...field, read: (raw) => field.read(typeof raw === "string" ? withSlashes(raw) : raw) };
}

export function hookFormat(inExtension: boolean): HookFormat {
  // Without braces Gemini CLI pastes in a quoted path, which breaks inside quotes of the command's own.
  const project = shellVariable("GEMINI_PROJECT_DIR", "CLAUDE_PROJECT_DIR", "workspacePath");
  const folderSyntax = inExtension ? { root: IN_EXTENSION.root } : { home: word("${HOME}", "$HOME", "~") };
  return {
    events: {
      SessionStart: "session-start",
      SessionEnd: "session-end",
      BeforeAgent: "prompt",
      BeforeTool: "before-tool",
      AfterTool: "after-tool",
      AfterAgent: "stop",
      PreCompress: "before-compact",
      Notification: "notification",
    },
    blockingEvents: ["BeforeModel", "AfterModel", "BeforeToolSelection"],
    tools: TOOLS,
    handlers: { command: "command" },
    fields: {
      command: hookCommand({ project, ...folderSyntax }),
      timeoutMs: duration("timeout", "ms"),
      description: text("description"),
    },
  };
}

/** `httpUrl` is the older way to say a `url` of the type `http`. */
function unfoldUrl({ httpUrl, ...entry }: DataRecord): DataRecord {
  return httpUrl === undefined ? entry : withoutUndefined({ ...entry, type: "http", url: httpUrl });
}

export function mcpFormat(inExtension: boolean): McpFormat {
  const folderSyntax = inExtension ? IN_EXTENSION : { home: word("${HOME}") };
  const syntax = { ...folderSyntax, env: either(DOLLAR_ENV, between("$", "")) };
  return {
    types: { stdio: "stdio", http: "http", sse: "sse" },
    untyped: ["stdio"],
    ignores: inExtension ? ["trust"] : [],
    fields: {
      ...standardMcpFields(syntax),
      cwd: template("cwd", syntax),
      timeoutMs: duration("timeout", "ms"),
      includeTools: list("includeTools", { keepEmpty: true }),
      excludeTools: list("excludeTools"),
      description: text("description"),
      ...(!inExtension && { trusted: flag("trust") }),
    },
    unfold(entry) {
      const unfolded = unfoldUrl(entry);
      return unfolded.command === undefined ? { type: "http", ...unfolded } : unfolded;
    },
    fold(record, server, out) {
      if (server.name.includes("_")) {
        const why =
          "Gemini CLI takes a server's name to end at its first `_`, so rules for its tools may miss.";
        out.note(server, "name", { code: "underscore", outcome: "unknown", why, fix: "Use hyphens." });
      }
      return record;
    },
  };
}
