import { AppError } from "@/lib/core/errors";
import type { Limits } from "@/lib/core/limits";
import { type DataRecord, isRecord, own, type Parsed, parseData } from "@/lib/core/text/data-formats";

import { AGENTS_CONFIG, AGENTS_LOCAL } from "./paths";

export const AGENTS_SCHEMA_VERSION = 4;

/** One server as `agents.json` has it. Texts may hold `${PROJECT_ROOT}`, `${VAR}` and `${VAR:-default}`. */
export interface AgentsServer extends DataRecord {
  readonly transport?: "stdio" | "http" | "sse";
  readonly command?: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
  readonly url?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** A shell command that prints more headers, as a JSON object. */
  readonly headersHelper?: string;
  readonly requiredEnv?: readonly string[];
  /** The only targets that get it. Absent or empty means all. */
  readonly targets?: readonly string[];
  readonly enabled?: boolean;
}

export type AgentsServers = Readonly<Record<string, AgentsServer>>;

export interface AgentsConfig {
  readonly schemaVersion: number;
  readonly instructionsPath: string;
  /** The targets to keep in step. */
  readonly targets: readonly string[];
  /** `integrations.options`. A harness's `setup` says which of them it reads. */
  readonly options: DataRecord;
  readonly syncMode: "source-only" | "commit-generated";
  readonly servers: AgentsServers;
  readonly profiles: Readonly<Record<string, { description?: string; servers: readonly string[] }>>;
  readonly activeProfile?: string;
  /** The whole file, for keys that have no field here. */
  readonly data: DataRecord;
}

const isText = (value: unknown) => typeof value === "string";
const isTextList = (value: unknown) => Array.isArray(value) && value.every(isText);
const isTextMap = (value: unknown) => isRecord(value) && Object.values(value).every(isText);

interface AnswerShape {
  readonly words: string;
  fits(value: unknown): boolean;
}

const TEXT: AnswerShape = { words: "text", fits: isText };
const LIST: AnswerShape = { words: "a list of texts", fits: isTextList };
const MAP: AnswerShape = { words: "a map of texts", fits: isTextMap };
const OBJECT: AnswerShape = { words: "an object", fits: isRecord };
const NUMBER: AnswerShape = {
  words: "a number above 0",
  fits: (value) => typeof value === "number" && value > 0,
};
const oneOf = (...values: unknown[]): AnswerShape => ({
  words: values.join(" or "),
  fits: (value) => values.includes(value),
});

const SERVER_SHAPES: Readonly<Record<string, AnswerShape>> = {
  transport: oneOf("stdio", "http", "sse"),
  enabled: oneOf(true, false),
  headersHelper: TEXT,
  ...{ command: TEXT, cwd: TEXT, url: TEXT, env: MAP, headers: MAP, timeout: NUMBER, connectTimeout: NUMBER },
  ...{ args: LIST, requiredEnv: LIST, targets: LIST, tools: LIST, disabledTools: LIST },
};
const NAME_RULES = { env: /^[A-Za-z_]\w*$/, headers: /^[\w!#$%&'*+.^`|~-]+$/ };

/** A parsed file whose faults name their line. */
class ConfigFile {
  private readonly parsed: Parsed;

  constructor(
    private readonly path: string,
    text: string,
    limits: Limits,
  ) {
    const parsed = parseData(text.replace(/^\uFEFF/, ""), "json", limits);
    if ("fault" in parsed) throw this.faultAt(parsed.line, `It cannot be read: ${parsed.fault}.`);
    if (!isRecord(parsed.value)) throw this.faultAt(1, "It does not hold an object.");
    this.parsed = parsed;
  }

  /** The value at a key, if there is one. Every key above it must hold an object. */
  get<T>(key: readonly string[], shape: AnswerShape): T | undefined {
    const last = key.at(-1);
    const value =
      last === undefined
        ? this.parsed.value
        : own(this.get<DataRecord>(key.slice(0, -1), OBJECT) ?? {}, last);
    if (value === undefined || value === null) return undefined;
    if (!shape.fits(value)) throw this.fault(key, `${key.join(".")} must be ${shape.words}.`);
    return value as T;
  }

  names(key: readonly string[]): string[] {
    return Object.keys(this.get<DataRecord>(key, OBJECT) ?? {});
  }

  servers(key: readonly string[]): AgentsServers {
    return Object.fromEntries(this.names(key).map((name) => [name, this.server([...key, name])]));
  }

  fault(key: readonly string[], problem: string): AppError {
    return this.faultAt(this.parsed.lineOf(key), problem);
  }

  private server(key: readonly string[]): AgentsServer {
    for (const [field, shape] of Object.entries(SERVER_SHAPES)) this.get([...key, field], shape);
    for (const [field, rule] of Object.entries(NAME_RULES)) {
      const bad = this.names([...key, field]).find((name) => !rule.test(name));
      if (bad !== undefined)
        throw this.fault([...key, field, bad], `"${bad}" is not a valid name in ${field}.`);
    }
    const entries = Object.entries(this.get<DataRecord>(key, OBJECT) ?? {});
    return Object.fromEntries(entries.filter(([, value]) => value !== null));
  }

  private faultAt(line: number, problem: string): AppError {
    const { path } = this;
    return new AppError("invalid", "invalid_agents_config", `${path}:${line}: ${problem}`, { path, line });
  }
}

/** Reads `.agents/agents.json`. Throws `invalid_agents_config` with the line of the first fault. */
export function readAgentsConfig(text: string, limits: Limits): AgentsConfig {
  const file = new ConfigFile(AGENTS_CONFIG, text, limits);
  const schemaVersion = file.get<number>(["schemaVersion"], NUMBER) ?? AGENTS_SCHEMA_VERSION;
  if (schemaVersion > AGENTS_SCHEMA_VERSION) {
    const problem = `Its schema is ${schemaVersion}, and the newest that this release reads is ${AGENTS_SCHEMA_VERSION}.`;
    throw file.fault(["schemaVersion"], problem);
  }
  const instructionsPath = file.get<string>(["instructions", "path"], TEXT) ?? "AGENTS.md";
  if (instructionsPath.startsWith("~"))
    throw file.fault(["instructions", "path"], "instructions.path must be inside the project.");
  const profile = (name: string) => ({
    description: file.get<string>(["profiles", name, "description"], TEXT),
    servers: file.get<string[]>(["profiles", name, "servers"], LIST) ?? [],
  });
  return {
    schemaVersion,
    instructionsPath,
    targets: file.get(["integrations", "enabled"], LIST) ?? [],
    options: file.get(["integrations", "options"], OBJECT) ?? {},
    syncMode: file.get(["syncMode"], oneOf("source-only", "commit-generated")) ?? "source-only",
    servers: file.servers(["mcp", "servers"]),
    profiles: Object.fromEntries(file.names(["profiles"]).map((name) => [name, profile(name)])),
    activeProfile: file.get(["activeProfile"], TEXT),
    data: file.get([], OBJECT) ?? {},
  };
}

/** Reads `.agents/local.json`: one person's secrets, as parts of servers. */
export function readAgentsLocal(text: string, limits: Limits): AgentsServers {
  return new ConfigFile(AGENTS_LOCAL, text, limits).servers(["mcpServers"]);
}

function withOverride(server: AgentsServer, override: AgentsServer = {}): AgentsServer {
  const merged = (field: "env" | "headers") =>
    (server[field] || override[field]) && { [field]: { ...server[field], ...override[field] } };
  return { ...server, ...override, ...merged("env"), ...merged("headers") };
}

/** The servers that are switched on, with local overrides, for a profile (by default the active one) and a target. */
export function activeServers(
  config: AgentsConfig,
  choice: { local?: AgentsServers; profile?: string; target?: string } = {},
): AgentsServers {
  const { local = {}, profile: profileName = config.activeProfile, target } = choice;
  const profile = profileName === undefined ? undefined : own(config.profiles, profileName);
  if (profileName !== undefined && !profile) {
    const known = Object.keys(config.profiles).join(", ") || "none";
    const message = `There is no profile "${profileName}". The profiles are: ${known}.`;
    throw new AppError("invalid", "unknown_profile", message, { profile: profileName });
  }
  const isForTarget = ({ targets = [] }: AgentsServer) =>
    target === undefined || targets.length === 0 || targets.includes(target);
  const servers = Object.entries({ ...local, ...config.servers })
    .map(([name, server]) => [name, withOverride(server, own(local, name))] as const)
    .filter(([name]) => profile?.servers.includes(name) ?? true)
    .filter(
      ([, server]) => server.enabled !== false && (server.command ?? server.url) && isForTarget(server),
    );
  return Object.fromEntries(servers);
}

/** A server's headers, with the one that its `bearerTokenEnvVar` stands for. */
export function headersOf({ bearerTokenEnvVar: variable, headers }: AgentsServer): AgentsServer["headers"] {
  return variable ? { Authorization: `Bearer \${${variable}}`, ...headers } : headers;
}
