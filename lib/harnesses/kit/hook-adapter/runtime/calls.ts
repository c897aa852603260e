/** The adapter's way in: from the host's input to the input that the hook was written for. */
export const CALLS = String.raw`
// ---- From the host's input to the hook's ----

// Without one of these, a guard would look at nothing and let the call pass.
const ESSENTIAL = { shell: "command", read: "path", write: "path", edit: "path" };

function readFields(dialect, event, input) {
  const fields = {};
  for (const [field, places] of Object.entries({ ...dialect.stdin, ...dialect.events[event].stdin })) {
    fields[field] = places.map((place) => get(input, place)).find((value) => value != null);
  }
  if (dialect.startup && fields.trigger === dialect.startup) fields.trigger = "startup";
  return fields;
}

function writeFields(dialect, event, fields) {
  const { name, stdinName = name, stdin } = dialect.events[event];
  const values = { ...fields, event: stdinName };
  if (fields.trigger === "startup") values.trigger = dialect.startup ?? "startup";
  if (isObject(fields.toolResult)) values.toolResult = JSON.stringify(fields.toolResult);
  const input = {};
  for (const [field, [place]] of Object.entries({ ...dialect.stdin, ...stdin })) set(input, place, values[field]);
  return input;
}

// A host's tool call as calls of { kind, values, rest }: one for each file that it touches.
function readCalls(hook, source, { toolName: name, toolInput, cwd }) {
  if (typeof name !== "string") throw new Error("the input names no tool");
  const input = (typeof toolInput === "string" ? parseObject(toolInput) : undefined) ?? toolInput;
  // One name may stand for several kinds of tool.
  const named = HOST.tools.filter((known) => known.name === name);
  const tool = named.find(({ kind }) => hook.tools?.includes(kind)) ?? named[0];
  if (!tool) return [{ kind: mcpKind(hook, name) ?? "native:" + name, name, rest: input, servers: hook.servers }];
  if (tool.kind === "patch") {
    const patch = typeof input === "string" ? input : input?.[tool.fields.patch];
    return readPatch(String(patch), cwd);
  }

  const { values, rest } = split(tool, input ?? {});
  const essential = ESSENTIAL[tool.kind];
  const lacks = essential && values[essential] == null ? tool.fields[essential] : undefined;
  const call = { kind: tool.kind, tool, values, rest, lacks };
  if (values.path?.length) {
    return [values.path].flat().map((file) => ({ ...call, values: { ...values, path: path.resolve(cwd, file) } }));
  }
  if (tool.kind !== "fetch") return [call];
  if (!toolFor(source, call).fields.url) {
    return [{ ...call, values: { prompt: [values.url, values.prompt].join(" ").trim() } }];
  }
  const urls = values.url ? [values.url] : String(values.prompt).match(/https?:\/\/\S+/gi);
  return urls?.map((url) => ({ ...call, values: { ...values, url } })) ?? [call];
}

function split(tool, input) {
  const values = {};
  const rest = { ...input };
  for (const [field, key] of Object.entries(tool.fields)) {
    if (key in input) values[field] = input[key];
    delete rest[key];
  }
  return { values, rest };
}

function join(tool, { values = {}, rest }) {
  if (!tool.fields) return rest;
  const input = { ...rest };
  for (const [field, key] of Object.entries(tool.fields)) set(input, key, values[field]);
  return input;
}

function mcpKind({ servers = [] }, name) {
  if (!HOST.mcp || !name.startsWith(HOST.mcp.prefix)) return undefined;
  const start = ({ inTarget }) => HOST.mcp.prefix + inTarget + HOST.mcp.separator;
  const [own] = servers.filter((one) => name.startsWith(start(one))).sort((a, b) => b.name.length - a.name.length);
  if (own) return "mcp:" + own.name + "/" + name.slice(start(own).length);
  const [server, ...tool] = name.slice(HOST.mcp.prefix.length).split(HOST.mcp.separator);
  return tool.length > 0 ? "mcp:" + server + "/" + tool.join(HOST.mcp.separator) : undefined;
}

function readPatch(patch, cwd) {
  const files = [];
  for (const line of patch.split(/\r?\n/)) {
    const [, verb, name] = /^\s*\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/s.exec(line) ?? [];
    // The changes that follow a move belong to both names.
    const lines = verb === "Move to" ? (files.at(-1)?.lines ?? []) : [];
    if (verb) files.push({ verb, file: path.resolve(cwd, name.trim()), lines });
    else files.at(-1)?.lines.push(line);
  }
  if (files.length === 0) return [{ kind: "write", lacks: "patch" }, { kind: "edit", lacks: "patch" }];
  return files.map(({ verb, file, lines }) => {
    const side = (marks) => lines.filter((line) => marks.test(line)).map((line) => line.slice(1)).join("\n");
    if (verb !== "Update File") return { kind: "write", values: { path: file, content: side(/^[+ ]/) } };
    return { kind: "edit", values: { path: file, oldText: side(/^[- ]/), newText: side(/^[+ ]/) } };
  });
}

function writePatch({ kind, values: { path: file, content, oldText, newText } }) {
  const marked = (mark, text = "") => text.split("\n").map((line) => mark + line);
  const change =
    kind === "write"
      ? ["*** Add File: " + file, ...marked("+", content)]
      : ["*** Update File: " + file, "@@", ...marked("-", oldText), ...marked("+", newText)];
  return ["*** Begin Patch", ...change, "*** End Patch", ""].join("\n");
}

// The tool as the hook's own harness has it. One that it lacks keeps the host's name and fields.
function toolFor(source, call) {
  const [, server, name] = /^mcp:([^/]*)\/(.*)$/.exec(call.kind) ?? [];
  if (server && source.mcp) {
    const own = new Map(OWN_SERVER_NAMES).get(server) ?? server;
    const known = call.servers?.find((one) => one.name === own)?.inSource ?? own;
    return { name: source.mcp.prefix + known + source.mcp.separator + name };
  }
  const kinds = ["write", "edit"].includes(call.kind) ? [call.kind, "patch"] : [call.kind];
  const known = kinds.map((kind) => source.tools.find((tool) => tool.kind === kind)).find(Boolean);
  return known ?? call.tool ?? { name: call.name };
}

function toolFields(source, call) {
  if (call.lacks) throw new Error("the tool's input has no readable " + call.lacks);
  const tool = toolFor(source, call);
  const spelled = tool.kind === "patch" ? { values: { patch: writePatch(call) } } : call;
  return { toolName: tool.name, toolInput: join(tool, spelled) };
}

function wantsCall(hook, source, call) {
  const { name } = toolFor(source, call);
  const names = [call.kind, call.kind.replace(/\/.*/, "/*"), "native:" + name, "*"];
  if (hook.tools && !hook.tools.some((tool) => names.includes(tool))) return false;
  return matches(hook, name);
}

function matches({ matcher }, text) {
  return matcher === undefined || text === undefined || new RegExp(matcher).test(text);
}
`;
