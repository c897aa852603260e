import type { Hook, Skill } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { duration, flag, list, template } from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import { between, either, type Syntax, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Part } from "@/lib/harnesses/kit/harness";
import { BASIC_SKILL } from "@/lib/harnesses/kit/parts/basic-parts";
import { type HookFormat, hooksPart, writeHook } from "@/lib/harnesses/kit/parts/hooks";
import { type McpFormat, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

export const CONFIG = ".hermes/config.yaml";

export const skillFormat: DocumentFormat<Skill> = {
  ...BASIC_SKILL,
  understands: ["platforms", "required_environment_variables"],
};

export function serverFormat(paths: Syntax): McpFormat {
  const env = either(between("${", "}"), between("${env:", "}"));
  return {
    types: { sse: "sse" },
    untyped: ["stdio", "http"],
    restricting: ["trust"],
    fields: {
      ...standardMcpFields({ project: word("${workspaceFolder}"), home: word("${userHome}"), ...paths, env }),
      timeoutMs: duration("timeout", "seconds"),
      startupTimeoutMs: duration("connect_timeout", "seconds"),
      includeTools: list("include", { keepEmpty: true }),
      excludeTools: list("exclude"),
      disabled: flag("enabled", false),
    },
    unfold({ transport, tools, ...entry }) {
      const { include, exclude, ...others } = isRecord(tools) ? tools : ({} as DataRecord);
      const rest = Object.keys(others).length > 0 ? others : null;
      return { ...entry, type: transport === "sse" ? transport : null, include, exclude, tools: rest };
    },
    fold({ type, include: _, exclude, ...entry }, { includeTools, excludeTools }) {
      // Given both lists, Hermes reads only `include`.
      const include = includeTools?.filter((tool) => !excludeTools?.includes(tool));
      const tools = withoutUndefined({ ...(isRecord(entry.tools) && entry.tools), include, exclude });
      return withoutUndefined({
        ...entry,
        transport: type,
        tools: Object.keys(tools).length > 0 ? tools : undefined,
      });
    },
  };
}

const hookFormat: HookFormat = {
  // `on_session_end` comes after each turn, and `pre_verify` only near a turn's end, so both stay Hermes's own.
  events: {
    on_session_start: "session-start",
    pre_llm_call: "prompt",
    pre_tool_call: "before-tool",
    post_tool_call: "after-tool",
    subagent_start: "subagent-start",
    subagent_stop: "subagent-stop",
  },
  blockingEvents: ["pre_verify"],
  cannotBlock: ["prompt", "subagent-stop"],
  tools: {
    builtin: {
      shell: ["terminal"],
      read: ["read_file"],
      write: ["write_file"],
      edit: ["patch"],
      agent: ["delegate_task"],
    },
    mcp: { prefix: "mcp__", separator: "__" },
  },
  handlers: { command: "command" },
  flat: true,
  fields: {
    command: template("command", { home: word("~") }),
    timeoutMs: duration("timeout", "seconds"),
    failClosed: flag("fail_closed"),
  },
};

export const shellHooks: Part<Hook> = {
  ...hooksPart({ files: [CONFIG], key: ["hooks"] }, hookFormat),
  write(hook, out) {
    const written = writeHook(out, hook, hookFormat);
    if (!written) return false;
    const { type: _, ...value } = written.entry;
    out.edit({ op: "append", file: CONFIG, key: ["hooks", written.event], value });
    return true;
  },
};
