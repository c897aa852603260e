import { resolvePath } from "@/lib/core/files/file-set";
import { ROOT } from "@/lib/core/model/placeholders";
import type { DataRecord } from "@/lib/core/text/data-formats";
import { template, templateList, templateMap } from "@/lib/harnesses/kit/fields/codecs";
import type { Field } from "@/lib/harnesses/kit/fields/fields";
import { type Syntax, word } from "@/lib/harnesses/kit/fields/syntax";
import type { McpFormat } from "@/lib/harnesses/kit/parts/mcp";

const SYNTAX: Syntax = { root: word("${PLUGIN_ROOT}"), data: word("${PLUGIN_DATA}") };

/** A path in which a leading `./` is the plugin's folder. Where the key takes no variables, it is written so. */
function pluginPath(key: string, { takesVariables }: { takesVariables: boolean }): Field<string> {
  const field = template(key, SYNTAX);
  return {
    keys: field.keys,
    read: (raw) => field.read(typeof raw === "string" ? raw.replace(/^\.\//, "${PLUGIN_ROOT}/") : raw),
    write(value, context) {
      const written = field.write(value, context);
      if (typeof written !== "string" || takesVariables) return written;
      const relative = written.replace(/^\$\{PLUGIN_ROOT\}\//, "./");
      return relative.includes("${PLUGIN_") ? undefined : relative;
    },
  };
}

function staysInside(path: string): boolean {
  const match = /^(?:\.|\$\{PLUGIN_(?:ROOT|DATA)\})(?:\/(.*))?$/.exec(path);
  return path !== "." && match !== null && resolvePath("", match[1] ?? "") !== undefined;
}

function urlFault(text: string): string | undefined {
  if (!URL.canParse(text)) return "needs an absolute URL";
  const { protocol, hostname, username, password } = new URL(text);
  if (username || password || text.includes("#")) return "allows no credentials or fragment in a URL";
  const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return protocol === "https:" || (protocol === "http:" && loopback)
    ? undefined
    : "allows only HTTPS to another machine";
}

function stdioFault({ command, cwd, env = {} }: DataRecord): string | undefined {
  const program = String(command);
  if (program.startsWith("./") ? !staysInside(program) : /[\s/\\]/.test(program)) {
    return "needs the command to be one program's name, or a path inside the plugin";
  }
  if (typeof cwd === "string" && !staysInside(cwd)) return "needs the working folder to be inside the plugin";
  const reserved = Object.keys(env as DataRecord).find(
    (name) => name === "PLUGIN_ROOT" || name === "PLUGIN_DATA",
  );
  return reserved && `sets ${reserved} itself`;
}

function remoteFault({ url, headers = {} }: DataRecord): string | undefined {
  const names = Object.keys(headers as DataRecord).map((name) => name.toLowerCase());
  return new Set(names).size < names.length ? "allows each header only once" : urlFault(String(url));
}

const STDIO_KEYS = ["type", "command", "args", "env", "cwd"];
const REMOTE_KEYS = ["type", "url", "headers"];

/** `beyond` is what a producer fills in, though the format does not. */
export const agentPluginsMcp = (beyond: Syntax = {}): McpFormat => ({
  types: { stdio: "stdio", "streamable-http": "http", sse: "sse" },
  strict: true,
  fields: {
    command: pluginPath("command", { takesVariables: false }),
    args: templateList("args", { ...SYNTAX, ...beyond }),
    env: templateMap("env", { ...SYNTAX, ...beyond }),
    cwd: pluginPath("cwd", { takesVariables: true }),
    url: template("url", beyond),
    headers: templateMap("headers", beyond),
  },
  fold(record, server, out) {
    const isLocal = server.transport === "stdio";
    const fault = isLocal ? stdioFault(record) : remoteFault(record);
    if (fault) return fault;
    const allowed = isLocal ? STDIO_KEYS : REMOTE_KEYS;
    for (const key of Object.keys(record)) if (!allowed.includes(key)) out.lose(server, key);
    const isRelative = (arg: string) => !arg.startsWith(ROOT) && /^\.\.?(\/|$)/.test(arg);
    if (server.harness !== out.harness.id && server.cwd === undefined && server.args?.some(isRelative)) {
      const why =
        "Agent Plugins starts a server in the plugin's folder, so its relative paths no longer name the project.";
      out.note(server, "cwd", { outcome: "unknown", why });
    }
    return Object.fromEntries(Object.entries(record).filter(([key]) => allowed.includes(key)));
  },
});

export const mcpFormat = agentPluginsMcp();
