import { AppError } from "@/lib/core/errors";
import { own, withoutUndefined } from "@/lib/core/text/data-formats";
import type { AgentsServers } from "@/lib/harnesses";
import { checkTargets } from "../sources/project/config-files";
import type { SyncOptions } from "../sources/source";
import type { Context, ExitCode } from "../terminal/context";
import { change, projectIn } from "./change";
import { holdsSecret } from "./secret-values";

type Pairs = readonly (readonly [string, string])[];

interface AddOptions extends SyncOptions {
  readonly sse?: boolean;
  readonly env?: Pairs;
  readonly header?: Pairs;
  readonly secret?: readonly string[];
  readonly target?: readonly string[];
}

/** `--flag=value`, or what a launcher passes on: `NAME=value` or `Header: value`. */
const NAMED_VALUE = /^([\w-]+)(=|: +)(.*)$/s;

const isUrl = (text = "") => /^https?:\/\//i.test(text);
const invalid = (message: string) => new AppError("invalid", "invalid_mcp_server", message);

export function checkName(name: string): void {
  if (!/^[A-Za-z0-9][\w-]{0,63}$/.test(name))
    throw new AppError(
      "invalid",
      "invalid_name",
      "A name is up to 64 letters, digits, hyphens and underscores.",
    );
}

export function requireServers(names: readonly string[], servers: AgentsServers): void {
  const wrong = names.find((name) => !own(servers, name));
  if (wrong === undefined) return;
  const known = Object.keys(servers).join(", ") || "none";
  throw new AppError(
    "invalid",
    "unknown_server",
    `There is no server "${wrong}". The servers are: ${known}.`,
  );
}

/** `https://mcp.example.com/v1` gives `example`. */
function nameFor(url: string): string {
  const labels = URL.canParse(url) ? new URL(url).hostname.split(".") : [];
  const name = labels.find((label) => /^[a-z]/.test(label) && !["www", "mcp", "api"].includes(label));
  if (name) return name;
  throw invalid("Give this server a name: skillcrib mcp add NAME URL.");
}

/** The server as it is committed, with a variable in place of each secret, and the fields that hold those. */
function describe(name: string, [first = "", ...args]: readonly string[], options: AddOptions) {
  const isSecret = (key: string, value: string) => options.secret?.includes(key) || holdsSecret(key, value);
  const variable = (key: string) =>
    `\${${`${name}_${key}`
      .replace(/[\W_]+/g, "_")
      .replace(/^(?=\d)/, "_")
      .toUpperCase()}}`;
  const split = (pairs: Pairs | undefined, standIn: (key: string) => string) => {
    const secrets = pairs?.filter(([key, value]) => isSecret(key, value)) ?? [];
    const shared = pairs?.map(([key, value]) => [key, isSecret(key, value) ? standIn(key) : value]);
    return [
      shared && Object.fromEntries(shared),
      secrets.length > 0 ? Object.fromEntries(secrets) : undefined,
    ];
  };
  if (isUrl(first)) {
    if (args.length > 0 || options.env)
      throw invalid("A server at a URL takes no arguments and no --env. Use --header.");
    const [headers, secretHeaders] = split(options.header, variable);
    const url = isSecret("url", first) ? variable("url") : first;
    const shared = { transport: options.sse ? "sse" : "http", url, headers };
    return { shared, local: { url: url === first ? undefined : first, headers: secretHeaders } };
  }
  if (options.header || options.sse) throw invalid("--header and --sse are for a server at a URL.");
  const [env, secretEnv] = split(options.env, (key) => `\${${key}}`);
  const sharedArgs = args.map((arg, index) => {
    const flag = arg.startsWith("-") ? undefined : /^--[\w-]+$/.exec(args[index - 1] ?? "")?.[0];
    if (flag && isSecret(flag, arg)) return variable(flag);
    const [, key, sign, value = ""] = NAMED_VALUE.exec(arg) ?? [];
    if (key && isSecret(key, value)) return `${key}${sign}${variable(key)}`;
    return isSecret("", arg) ? variable(`arg${index + 1}`) : arg;
  });
  const hasSecretArgs = sharedArgs.some((arg, index) => arg !== args[index]);
  const shared = { transport: "stdio", command: first, args: sharedArgs, env };
  return { shared, local: { args: hasSecretArgs ? args : undefined, env: secretEnv } };
}

export async function addServer(
  words: readonly string[],
  options: AddOptions,
  context: Context,
): Promise<ExitCode> {
  const { config } = projectIn(context);
  const [first = "", ...rest] = words;
  const [name, definition] = isUrl(first) ? [nameFor(first), words] : [first, rest];
  checkName(name);
  if (!definition[0]) throw invalid(`Give a URL or a command: skillcrib mcp add ${name} -- COMMAND ARGS.`);
  checkTargets(options.target ?? [], "--target");
  if (own(config.servers, name) && !options.force)
    throw new AppError(
      "conflict",
      "server_exists",
      `There is a server "${name}". Choose another name, or replace it with --force.`,
    );
  const { shared, local } = describe(name, definition, options);
  const secrets = withoutUndefined(local);
  const intent = {
    config: [
      { key: ["mcp", "servers", name], value: withoutUndefined({ ...shared, targets: options.target }) },
    ],
    local: [{ key: ["mcpServers", name], value: Object.keys(secrets).length > 0 ? secrets : undefined }],
    typed: name,
  };
  return change(intent, options, context);
}

export async function removeServer(name: string, options: SyncOptions, context: Context): Promise<ExitCode> {
  const { config, local } = projectIn(context);
  requireServers([name], { ...local, ...config.servers });
  const profiles = Object.entries(config.profiles)
    .filter(([, { servers }]) => servers.includes(name))
    .map(([profile, { servers }]) => ({
      key: ["profiles", profile, "servers"],
      value: servers.filter((each) => each !== name),
    }));
  return change(
    { config: [{ key: ["mcp", "servers", name] }, ...profiles], local: [{ key: ["mcpServers", name] }] },
    options,
    context,
  );
}
