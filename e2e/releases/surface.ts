// The names that others rely on, as lists of lines. A release's lists are recorded, and today's must include them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Api, Bin, RunOptions } from "./programs";

const sorted = (lines: Iterable<string>) => [...new Set(lines)].sort();

/** For each call of an OpenAPI document: what a caller may send, and what it can count on in the answer. */
export function apiSurface(checkout: string): Record<string, string[]> {
  const document = JSON.parse(readFileSync(join(checkout, "public/openapi.json"), "utf8"));
  const resolved = (node) =>
    node.$ref
      ? node.$ref
          .slice(2)
          .split("/")
          .reduce((parent, key) => parent[key], document)
      : node;

  function* linesOf(node, at: string, isInput: boolean, above: object[] = []) {
    const schema = resolved(node);
    if (above.includes(schema)) return;
    const inner = (child, path: string) => linesOf(child, path, isInput, [...above, schema]);
    yield at;
    if (isInput) for (const value of schema.enum ?? []) yield `${at} = ${value}`;
    for (const choice of [schema.anyOf, schema.oneOf, schema.allOf].flat())
      if (choice) yield* inner(choice, at);
    if (schema.items) yield* inner(schema.items, `${at}[]`);
    if (schema.propertyNames) yield* inner(schema.propertyNames, `${at}{key}`);
    if (Object.keys(schema.additionalProperties ?? {}).length > 0)
      yield* inner(schema.additionalProperties, `${at}{}`);
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      const isRequired = schema.required?.includes(name);
      if (isInput && !isRequired) yield `${at}.${name} may be left out`;
      if (!isInput && isRequired) yield `${at}.${name} is always there`;
      yield* inner(field, `${at}.${name}`);
    }
  }

  function* callLines({ parameters = [], requestBody, responses }) {
    for (const { in: place, name, required, schema = {} } of parameters.map(resolved)) {
      if (place === "path") continue;
      yield* linesOf(schema, `${place} ${name}`, true);
      if (!required) yield `${place} ${name} may be left out`;
    }
    for (const [part, message] of Object.entries({ ...responses, request: requestBody ?? {} })) {
      if (part !== "request") yield part;
      const { content = {} } = part === "default" ? {} : resolved(message);
      for (const [type, { schema = {} }] of Object.entries(content)) {
        yield `${part} as ${type}`;
        yield* linesOf(schema, part, part === "request");
      }
    }
  }

  const calls = { "any refusal": sorted(callLines({ responses: document.components.responses })) };
  for (const [path, methods] of Object.entries(document.paths)) {
    // A parameter's name is no part of an address.
    for (const [method, call] of Object.entries(methods))
      calls[`${method.toUpperCase()} ${path.replace(/\{\w+\}/g, "{}")}`] = sorted(callLines(call));
  }
  return calls;
}

/** For each command that a program's help leads to, under whatever heading: its flags. */
export async function commandSurface(bin: Bin, options: RunOptions, words: string[] = []) {
  const help = await bin.output([...words, "--help"], options);
  const usage = /^Usage: \S+((?: [a-z][\w|-]*)*)/.exec(help)?.[1].trim().replace(/\|\S+/g, "");
  // For a word that is no command, the help is that of the command before it.
  if (usage !== words.join(" ")) return {};

  const terms = [...help.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map((match) => match[1]);
  const flags = terms
    .filter((term) => term.startsWith("-"))
    .flatMap((term) => term.match(/(?<![\w<[])-[\w-]+/g));
  const commands: Record<string, string[]> = { [usage]: sorted(flags) };
  const listed = help.replace(/^Arguments:\n(.+\n)*/m, "").match(/(?<=^ {2})[a-z][\w-]*/gm) ?? [];
  for (const word of sorted(listed))
    if (word !== "help") Object.assign(commands, await commandSurface(bin, options, [...words, word]));
  return commands;
}

/** Makes a program say, as it ends, which variables it looked up. A name that is only mentioned does not count. */
const REPORT_READS = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  const names = new Set();
  process.env = new Proxy(process.env, { get: (env, name) => (names.add(String(name)), env[name]) });
  process.on("exit", () => writeSync(2, "\\nread: " + [...names].join(" ") + "\\n"));`)}`;

/** Not XDG_DATA_HOME, which the hub does not look up as root. */
const OUR_SETTINGS = /^(?!XDG_DATA_HOME)(SKILLCRIB_\w+|DATABASE_URL|(HTTPS?|NO)_PROXY|[A-Z_]+_(HOME|DIR))$/;

async function settingsRead(bin: Bin, line: string, { cwd, env }: RunOptions) {
  const { stderr } = await bin.run(line.split(" "), {
    cwd,
    env: { ...env, NODE_OPTIONS: `--import="${REPORT_READS}"` },
  });
  const names = [...stderr.matchAll(/^read: (.*)/gm)].flatMap((match) => match[1].split(" "));
  return names.filter((name) => OUR_SETTINGS.test(name));
}

/** The settings that the programs look up in a few runs. `folder` is empty, and the hub at `url` is running. */
export async function settingSurface({ hub, client }, folder: string, url: string, token: string) {
  const home = { cwd: folder, env: { HOME: folder } };
  const signedIn = { cwd: folder, env: { HOME: folder, SKILLCRIB_URL: url, SKILLCRIB_TOKEN: token } };
  // The hub speaks no TLS, so this run fails, but only after it has looked for proxies and certificates.
  const tls = { SKILLCRIB_URL: url.replace("http:", "https:"), HTTPS_PROXY: url };
  const overTls = { cwd: folder, env: { ...signedIn.env, ...tls } };
  // The variable that moves a harness's home folder is looked up only for an install into that harness.
  const movable = "claude,codex,continue,copilot_cli,gemini,grok,hermes";
  return {
    hub: sorted(await settingsRead(hub, "fsck --data no-hub", home)),
    client: sorted([
      ...(await settingsRead(client, "whoami", home)),
      ...(await settingsRead(client, "whoami", overTls)),
      ...(await settingsRead(client, "check .", home)),
      ...(await settingsRead(client, `add platform/lint --user --target ${movable} --dry-run`, signedIn)),
    ]),
  };
}

export async function targetSurface(api: Api) {
  const { items } = await api("GET /targets");
  return sorted(items.flatMap(({ id, forms }) => forms.map((form) => `${id} as ${form}`)));
}

/** Routes that are neither in the OpenAPI document nor part of delivery. */
const OTHER_ROUTES = ["GET /healthz", "GET /readyz", "GET /openapi.json", "GET /client/skillcrib.tgz"];

const POSTS = {
  "git-upload-pack": {
    headers: { "content-type": "application/x-git-upload-pack-request" },
    body: `0032want ${"1".repeat(40)}\n00000009done\n`,
  },
  mcp: {
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  },
};

/** Each of these delivery routes under both of its prefixes, and the other routes. */
export function withPrefixes(deliveryRoutes: readonly string[]) {
  const under = (prefix: string) => deliveryRoutes.map((route) => route.replace(" ", ` ${prefix}`));
  return sorted([...under("/c/{team}/{collection}/"), ...under("/k/{key}/"), ...OTHER_ROUTES]);
}

/** Those of the routes that do not answer with 200, asked about platform/lint in the collection platform/all. */
export async function failingRoutes(routes: readonly string[], url: string, key: string) {
  const { plugins } = await (await fetch(`${url}/k/${key}/plugins/index.json`)).json();
  const zip = plugins?.find(({ name }) => name === "lint").bundles.claude.url;
  const digest = /([^/]+)\.zip$/.exec(zip)?.[1];
  const names = { team: "platform", collection: "all", name: "lint", skill: "lint", file: "SKILL.md" };
  const values = { ...names, target: "claude", key, digest };

  const failing: string[] = [];
  for (const route of routes) {
    const [method, path] = route.replace(/\{(\w+)\}/g, (_, name) => values[name]).split(" ");
    const { headers, body } = POSTS[path.split("/").at(-1)] ?? {};
    const query = path.endsWith("/info/refs") ? "?service=git-upload-pack" : "";
    const authorization = path.startsWith("/c/") && { authorization: `Bearer ${key}` };
    const response = await fetch(url + path + query, {
      method,
      body,
      headers: { ...headers, ...authorization },
    });
    await response.arrayBuffer();
    if (response.status !== 200) failing.push(`${route} gave ${response.status}`);
  }
  return failing;
}
