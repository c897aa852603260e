import { placeholder, placeholdersIn } from "@/lib/core/model/placeholders";
import type { McpServer } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, own } from "@/lib/core/text/data-formats";
import { template, templateList, templateMap } from "../fields/codecs";
import {
  fieldNames,
  loseFields,
  type RecordFormat,
  readFields,
  withDocumentedTypes,
  writeFields,
} from "../fields/fields";
import type { Syntax } from "../fields/syntax";
import type { Part } from "../harness";
import type { ConfigNode } from "../read/config-node";
import { type ConfigLocation, configFile, configPaths, sections } from "../read/locations";
import { unknownType } from "../read/near-keys";
import { anchorPaths, checkNamedFiles } from "../read/package-paths";
import type { Reader } from "../read/reader";
import { readServerBundles } from "../read/server-bundles";
import { toolSafe } from "../write/new-names";
import { fromWholeCopy, pluginVariablesOf } from "../write/surroundings";
import type { Writer } from "../write/writer";

type Transport = McpServer["transport"];

/** A harness's dialect for one MCP server. */
export interface McpFormat extends RecordFormat<McpServer> {
  /** From the values of `type` to the model's. The first value for a transport is written. */
  readonly types: Readonly<Record<string, Transport>>;
  /** Transports that it has, and that are written without a `type`. */
  readonly untyped?: readonly Transport[];
  /** A server's name may have only letters, digits, `_` and `-`. */
  readonly plainNames?: true;
  /** Fields that `unfold` and `fold` carry, beside those in the table. */
  readonly alsoCarries?: readonly (keyof McpServer)[];
  /** Reshapes an entry into what the table reads. */
  unfold?(entry: DataRecord): DataRecord;
  /** Reshapes what the table wrote into an entry. Returns text, which completes "<harness> …", to refuse the server. */
  fold?(record: DataRecord, server: McpServer, out: Writer): DataRecord | string;
}

/** The keys that most harnesses use. */
export function standardMcpFields(syntax: Syntax) {
  return {
    command: template("command", syntax),
    args: templateList("args", syntax),
    env: templateMap("env", syntax),
    url: template("url", syntax),
    headers: templateMap("headers", syntax),
  };
}

/** Without these the server does not start, or is not the same server. */
const ESSENTIAL = ["command", "args", "env", "url", "headers"];
const SECRET_NAME = /(^|[_-])(token|secret|password|passwd|api[_-]?key|access[_-]?key|authorization)$/i;

/** The model names the variables that a server needs, and never holds their values. */
function withoutSecrets(
  reader: Reader,
  node: ConfigNode,
  values: Record<string, string> | undefined,
  prefix = "",
) {
  if (!values) return undefined;
  const pairs = Object.entries(values).map(([key, value]) => {
    const [, scheme = "", secret = ""] = /^(Bearer |Basic |Token )?(.*)$/is.exec(value) ?? [];
    if (!SECRET_NAME.test(key) || secret.length < 8 || /\{\{@|\$\{/.test(secret)) return [key, value];
    const variable = (prefix + key)
      .toUpperCase()
      .replace(/\W+/g, "_")
      .replace(/^(?=\d)/, "_");
    const message = `${key} seems to hold a secret, which everyone who can read the package will see.`;
    reader.report(
      "warning",
      "literal_secret",
      node.source,
      message,
      `Refer to a variable such as ${variable} instead.`,
    );
    return [key, scheme + placeholder("env", variable)];
  });
  return Object.fromEntries(pairs) as Record<string, string>;
}

export function templatesOf(server: Partial<McpServer>): string[] {
  const { command, args = [], env = {}, cwd, url, headers = {} } = server;
  return [command, ...args, ...Object.values(env), cwd, url, ...Object.values(headers)].filter(
    (text) => text !== undefined,
  );
}

export function variablesOf(server: Partial<McpServer>): string[] | undefined {
  const tokens = templatesOf(server).flatMap(placeholdersIn);
  const names = tokens.filter(({ kind }) => kind === "env").map(({ value }) => value.replace(/:-.*/s, ""));
  return names.length > 0 ? [...new Set(names)].sort() : undefined;
}

function checkPinning(reader: Reader, { command = "", args = [], source }: McpServer): void {
  const fetched = /^(npx|bunx|uvx)$/.test(command) ? args.find((arg) => !arg.startsWith("-")) : undefined;
  if (fetched === undefined || /.(@|==)v?\d|\{\{@root/.test(fetched)) return;
  const message = `${command} fetches whatever ${fetched} is when it starts, which no review here covers.`;
  reader.report("info", "unpinned_server", source, message, "Name an exact version.");
}

export function readServer(reader: Reader, name: string, entry: ConfigNode, format: McpFormat): void {
  const node = format.unfold ? entry.with(format.unfold(entry.record)) : entry;
  const { values, extras, original } = readFields(reader, "mcp", { node }, format, ["type"]);
  const type = node.at("type").text;
  const implied = values.command === undefined ? "http" : "stdio";
  const transport = type === undefined ? implied : own(format.types, type);
  if (
    name === "" ||
    transport === undefined ||
    (transport === "stdio" ? values.command : values.url) === undefined
  ) {
    const subject = `The MCP server "${name}"`;
    const [message, fix] = unknownType(reader, node, Object.keys(format.types), subject) ?? [
      `${subject} has no command or URL.`,
      'Give it a "command", or a "type" and a "url".',
    ];
    reader.report("error", "invalid_mcp_server", node.source, message, fix);
    reader.addNative({ kind: "invalid-mcp-server", name, source: node.source });
    return;
  }
  if (type === undefined && !format.untyped?.includes(transport)) {
    const message = `The MCP server ${name} has no "type", so ${reader.harness.title} skips it.`;
    reader.report("warning", "missing_mcp_type", node.source, message, 'Add a "type".');
  }
  const anchor = (text: string) => anchorPaths(reader, text, { shell: false });
  const fields = {
    ...values,
    command: values.command && anchor(values.command),
    args: values.args?.map(anchor),
    env: withoutSecrets(reader, node, values.env),
    headers: withoutSecrets(reader, node, values.headers, `${name}_`),
  };
  const variables = variablesOf(fields);
  const server = reader.add<McpServer>(
    { ...fields, kind: "mcp", name, source: node.source, transport, variables, extras },
    original,
  );
  checkNamedFiles(reader, templatesOf(server), server.source);
  checkPinning(reader, server);
}

/** Sets the variables for a plugin's folders that the server's code reads. */
function withPluginVariables(server: McpServer, format: McpFormat, out: Writer): McpServer {
  const context = { out, component: server, field: "env" };
  const set = pluginVariablesOf(server, out).filter(([name, value]) => {
    // A strict format's clients set these two themselves.
    if (format.strict && name.startsWith("PLUGIN_")) return false;
    const canSet = format.fields.env?.write({ [name]: value }, context) !== undefined;
    const why = `Its code reads ${name}, which ${canSet ? "is set in its entry" : `${out.harness.title} cannot be made to set`}.`;
    out.note(server, "env", { code: name, outcome: canSet ? "adapted" : "dropped", why });
    return canSet;
  });
  return set.length === 0 ? server : { ...server, env: { ...server.env, ...Object.fromEntries(set) } };
}

/** An entry of a plugin that passes through, with the `type` and the types of values that its harness demands. */
function repairServer(server: McpServer, format: McpFormat, out: Writer): void {
  const node = out.original(server)?.node;
  const needsType = !format.untyped?.includes(server.transport) && !format.unfold;
  const type = Object.keys(format.types).find((name) => format.types[name] === server.transport);
  if (!node) return;
  out.amendments.add(node, (entry) =>
    isRecord(entry) ? { ...(needsType && { type }), ...withDocumentedTypes(entry, format) } : entry,
  );
}

/** One server in a harness's terms. Undefined, with a note, if the harness cannot have it. */
export function writeServer(out: Writer, server: McpServer, format: McpFormat): DataRecord | undefined {
  const drop = (why: string, fix?: string) =>
    void out.lose(server, undefined, { why: `${out.harness.title} ${why}.`, fix });
  const untyped = format.untyped?.includes(server.transport);
  const type = Object.keys(format.types).find((name) => format.types[name] === server.transport);
  if (!untyped && type === undefined) return drop(`does not have the ${server.transport} transport`);
  if (server.disabled && !mcpFields(format).includes("disabled"))
    return drop("cannot hold a server that is switched off");
  const { record, unwritten } = writeFields(
    out,
    fromWholeCopy(withPluginVariables(server, format, out), out),
    format,
  );
  const missing = unwritten.find((field) => ESSENTIAL.includes(field));
  if (missing) {
    const needs = server.variables ? ` It needs ${server.variables.join(", ")}` : " It is left out";
    return drop(
      `cannot fill in the placeholders in this server's ${missing}.${needs}`,
      "Have users add this server by hand.",
    );
  }
  const typed = untyped ? record : { type, ...record };
  const entry = format.fold?.(typed, server, out) ?? typed;
  if (typeof entry === "string") return drop(entry);
  loseFields(out, server, unwritten);
  return entry;
}

export function mcpFields(format: McpFormat): string[] {
  return ["transport", ...fieldNames(format), ...(format.alsoCarries ?? [])];
}

/** MCP servers in a config file, as a map from names to entries. */
export function mcpPart(
  location: ConfigLocation,
  format: McpFormat,
  fileKeys: DataRecord = {},
): Part<McpServer> {
  return {
    kind: "mcp",
    paths: configPaths(location),
    fields: mcpFields(format),
    read(reader) {
      readServerBundles(reader, location.manifestKey);
      for (const [name, entry] of sections(reader, location).flatMap((section) => section.entries())) {
        if (name !== "$schema") readServer(reader, name, entry, format);
      }
    },
    write(server, out) {
      const value = writeServer(out, server, format);
      if (!value) return false;
      const file = configFile(location, out.name);
      const name = out.freeName(`server in ${file}`, format.plainNames ? toolSafe(server.name) : server.name);
      if (name !== server.name)
        out.note(server, "name", {
          outcome: "adapted",
          why: `It is named ${name} for ${out.harness.title}.`,
        });
      for (const [key, fixed] of Object.entries(fileKeys))
        out.edit({ op: "default", file, key: [key], value: fixed });
      out.edit({ op: "set", file, key: [...location.key, name], value });
      return true;
    },
    repair: (server, out) => repairServer(server, format, out),
  };
}
