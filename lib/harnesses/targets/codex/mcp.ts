import { joinPath, referenceTo, resolvePath } from "@/lib/core/files/file-set";
import type { McpServer } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { duration, flag, list, template, templateList, templateMap } from "@/lib/harnesses/kit/fields/codecs";
import { DOLLAR_ENV, type Syntax, word } from "@/lib/harnesses/kit/fields/syntax";
import type { McpFormat } from "@/lib/harnesses/kit/parts/mcp";
import type { Writer } from "@/lib/harnesses/kit/write/writer";

// Codex fills in nothing. It has keys that name variables, and in a plugin `cwd` is relative to the
// plugin. The table sees both as placeholders: `unfold` puts them in and `fold` takes them out.

const ROOT = "${PLUGIN_ROOT}";
const ROOT_PATH = /\$\{(?:CLAUDE_)?PLUGIN_ROOT\}(\/[^\s"']*)?/g;
const ANY_VARIABLE = new RegExp(DOLLAR_ENV.pattern);
const WHOLE_VARIABLE = /^(Bearer )?\$\{(\w+)(:-[^{}]*)?\}$/;

const entriesOf = (map: unknown) => Object.entries(isRecord(map) ? map : {});
const mapOrNone = (pairs: [string, unknown][]) => (pairs.length > 0 ? Object.fromEntries(pairs) : undefined);
const reference = (name: unknown) => `\${${String(name)}}`;

function unfoldVariables(entry: DataRecord): DataRecord {
  const { env_vars, bearer_token_env_var: token, env_http_headers, http_headers, ...rest } = entry;
  const names = [env_vars ?? []].flat().map((item) => String(isRecord(item) ? item.name : item));
  const env = [...entriesOf(entry.env), ...names.map((name): [string, string] => [name, reference(name)])];
  const headers = [
    ...entriesOf(http_headers ?? entry.headers),
    ...entriesOf(env_http_headers).map(([key, name]): [string, string] => [key, reference(name)]),
    ...entriesOf(token && { Authorization: `Bearer ${reference(token)}` }),
  ];
  return withoutUndefined({ ...rest, env: mapOrNone(env), headers: mapOrNone(headers) });
}

function foldVariables(record: DataRecord, server: McpServer, out: Writer): DataRecord | string {
  const { env, headers, ...rest } = record;
  const fixed = { env: [] as [string, unknown][], headers: [] as [string, unknown][] };
  const forwarded: string[] = [];
  const namedHeaders: [string, string][] = [];
  let token: string | undefined;
  for (const field of ["env", "headers"] as const) {
    for (const [key, value] of entriesOf(record[field])) {
      const [, bearer, name, fallback] = WHOLE_VARIABLE.exec(String(value)) ?? [];
      if (!ANY_VARIABLE.test(String(value))) fixed[field].push([key, value]);
      else if (field === "env" && name === key && !bearer) forwarded.push(name);
      else if (field === "headers" && name && !bearer) namedHeaders.push([key, name]);
      else if (field === "headers" && name && key.toLowerCase() === "authorization") token = name;
      else return `passes a variable on only whole and under its own name, so it cannot set ${key}`;
      if (fallback) out.lose(server, field, { code: key, why: `Codex has no default value for ${name}.` });
    }
  }
  return withoutUndefined({
    ...rest,
    env: mapOrNone(fixed.env),
    env_vars: forwarded.length > 0 ? forwarded : undefined,
    bearer_token_env_var: token,
    http_headers: mapOrNone(fixed.headers),
    env_http_headers: mapOrNone(namedHeaders),
  });
}

/** Changes each text of a local server that may be a path. */
function mapPaths(entry: DataRecord, change: (text: string) => string): DataRecord {
  const changed = (value: unknown) => (typeof value === "string" ? change(value) : value);
  return withoutUndefined({
    ...entry,
    command: changed(entry.command),
    args: Array.isArray(entry.args) ? entry.args.map(changed) : entry.args,
    env: mapOrNone(entriesOf(entry.env).map(([key, value]) => [key, changed(value)])),
  });
}

function unfoldPaths(entry: DataRecord): DataRecord {
  const { cwd } = entry;
  const folder = typeof cwd === "string" && !/^[/$~]|:/.test(cwd) ? resolvePath("", cwd) : undefined;
  if (folder === undefined) return entry;
  const anchored = mapPaths(entry, (text) => {
    const path = /^\.\.?\//.test(text) ? resolvePath(folder, text) : undefined;
    return path === undefined ? text : joinPath(ROOT, path);
  });
  return { ...anchored, cwd: joinPath(ROOT, folder) };
}

function foldPaths(record: DataRecord, server: McpServer, out: Writer): DataRecord | string {
  if (JSON.stringify(record).search(ROOT_PATH) < 0) return record;
  const cwd = String(record.cwd ?? ROOT);
  if (cwd.search(ROOT_PATH) !== 0)
    return "finds a plugin's files only for a server that starts in the plugin";
  if (record.cwd === undefined) {
    const why =
      "So that it finds its files, the server starts in the plugin's folder and not in the project.";
    out.note(server, "cwd", { outcome: "unknown", why });
  }
  const folder = cwd.replace(/^[^/]*\/?/, "");
  const relative = (_: string, path = "/") => {
    const way = referenceTo(folder, path.slice(1));
    return way.startsWith("..") ? way : joinPath(".", way);
  };
  return { ...mapPaths(record, (text) => text.replace(ROOT_PATH, relative)), cwd: joinPath(".", folder) };
}

export function mcpFormat(inPlugin: boolean): McpFormat {
  const paths: Syntax = inPlugin ? { root: word(ROOT, "${CLAUDE_PLUGIN_ROOT}") } : {};
  return {
    types: { stdio: "stdio", http: "http", "streamable-http": "http", streamable_http: "http" },
    untyped: ["stdio", "http"],
    plainNames: true,
    restricting: ["default_tools_approval_mode", "tools"],
    fields: {
      command: template("command", paths),
      args: templateList("args", paths),
      env: templateMap("env", { ...paths, env: DOLLAR_ENV }),
      cwd: template("cwd", paths),
      url: template("url", {}),
      headers: templateMap("headers", { env: DOLLAR_ENV }),
      headersCommand: template("http_headers_helper", {}),
      timeoutMs: duration("tool_timeout_sec", "seconds"),
      startupTimeoutMs: duration("startup_timeout_sec", "seconds"),
      includeTools: list("enabled_tools", { keepEmpty: true }),
      excludeTools: list("disabled_tools"),
      disabled: flag("enabled", false),
    },
    unfold: (entry) => unfoldVariables(inPlugin ? unfoldPaths(entry) : entry),
    fold(record, server, out) {
      const placed = inPlugin ? foldPaths(record, server, out) : record;
      return typeof placed === "string" ? placed : foldVariables(placed, server, out);
    },
  };
}
