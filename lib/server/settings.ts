import { homedir } from "node:os";
import { join, resolve } from "node:path";
import proxyAddress from "proxy-addr";
import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import { limitsFrom } from "@/lib/core/limits";
import { parseAllowedHosts } from "@/lib/services/platform/outbound/allowed-hosts";
import { proxyFor } from "@/lib/services/platform/outbound/proxy";
import { readProviders } from "./provider-settings";
import { readProxy } from "./proxy-settings";

type Environment = Readonly<Record<string, string | undefined>>;

/** Each flag overrides the setting of the same name. */
export interface Flags {
  readonly data?: string;
  readonly port?: string;
  readonly host?: string;
}

/** Of `SKILLCRIB_CACHE_MB`. Delivery has the rest. */
const PAGES_SHARE = 1 / 3;
const AMAZON_S3 = "https://s3.amazonaws.com";
const MIB = 1024 * 1024;
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

function wholeNumber(min: number, max: number) {
  const fits = (text: string) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z.string().refine(fits, `must be a whole number from ${min} to ${max}`).transform(Number);
}

const httpUrl = z.url({ protocol: /^https?$/, error: "must start with http:// or https://", abort: true });

const origin = httpUrl
  .transform((text) => new URL(text))
  .refine(
    (url) => url.href === `${url.origin}/`,
    "must be an address without a path, such as https://hub.example.com",
  )
  .transform((url) => url.origin);

const addressRanges = z
  .string()
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .refine(areAddressRanges, "must list IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8");

const Variables = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),
  SKILLCRIB_DATA: z.string().optional(),
  SKILLCRIB_PORT: wholeNumber(0, 65_535).default(3000),
  SKILLCRIB_HOST: z.string().default("127.0.0.1"),
  SKILLCRIB_URL: origin.optional(),
  SKILLCRIB_TRUSTED_PROXIES: addressRanges.default([]),
  SKILLCRIB_POSTGRES_BIN: z.string().optional(),
  SKILLCRIB_DATABASE_CONNECTIONS: wholeNumber(2, 1000).optional(),
  SKILLCRIB_S3_ENDPOINT: httpUrl.optional(),
  SKILLCRIB_S3_BUCKET: z.string().optional(),
  SKILLCRIB_S3_REGION: z.string().optional(),
  SKILLCRIB_BOOTSTRAP_EMAIL: z
    .string()
    .regex(/^[^\s@]+@[^\s@]+$/, "must be an email address")
    .optional(),
  SKILLCRIB_BOOTSTRAP_PASSWORD: z.string().optional(),
  SKILLCRIB_BOOTSTRAP_TOKEN: z.string().min(32, "must have 32 characters or more").optional(),
  SKILLCRIB_ALLOWED_HOSTS: z.string().optional(),
  SKILLCRIB_OUTBOUND_PROXY: z.string().optional(),
  SKILLCRIB_DIRECT_HOSTS: z.string().optional(),
  SKILLCRIB_ENCRYPTION_KEY: z.string().min(32, "must have 32 characters or more").optional(),
  SKILLCRIB_SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: "must be an smtp:// or smtps:// address" })
    .optional(),
  SKILLCRIB_MAIL_FROM: z
    .string()
    .regex(
      /^([^\s@<>]+@[^\s@<>]+|[^@<>\r\n]*<[^\s@<>]+@[^\s@<>]+>)$/,
      "must be an email address, with or without a name",
    )
    .optional(),
  SKILLCRIB_METRICS_TOKEN: z.string().min(32, "must have 32 characters or more").optional(),
  SKILLCRIB_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).optional(),
  SKILLCRIB_WORKERS: wholeNumber(1, 64).optional(),
  SKILLCRIB_CACHE_MB: wholeNumber(2, 65_536).default(96),
  SKILLCRIB_DISK_CACHE_MB: wholeNumber(1, 1_048_576).default(2048),
  SKILLCRIB_MAX_TASK_SECONDS: wholeNumber(1, 86_400).default(120),
});
type VariableName = keyof z.infer<typeof Variables>;

export const SETTING_NAMES = Object.keys(Variables.shape) as VariableName[];

/** Pairs of a setting and the one that it is useless without. */
const NEEDS: readonly (readonly [VariableName, VariableName])[] = [
  ["SKILLCRIB_S3_ENDPOINT", "SKILLCRIB_S3_BUCKET"],
  ["SKILLCRIB_S3_REGION", "SKILLCRIB_S3_BUCKET"],
  ["SKILLCRIB_SMTP_URL", "SKILLCRIB_MAIL_FROM"],
  ["SKILLCRIB_BOOTSTRAP_EMAIL", "SKILLCRIB_BOOTSTRAP_PASSWORD"],
  ["SKILLCRIB_BOOTSTRAP_PASSWORD", "SKILLCRIB_BOOTSTRAP_EMAIL"],
  ["SKILLCRIB_BOOTSTRAP_TOKEN", "SKILLCRIB_BOOTSTRAP_EMAIL"],
];

export type Settings = ReturnType<typeof readSettings>;

/** Throws one line that names the first bad setting. It never repeats a value that could be a secret. */
export function readSettings(env: Environment, flags: Flags = {}, platform = process.platform) {
  const values = readVariables(env, flags);
  if (platform === "win32" && !values.DATABASE_URL) {
    throw invalid("On Windows, set DATABASE_URL to a Postgres server, or run the hub in WSL.");
  }
  const { SKILLCRIB_S3_BUCKET: bucket, SKILLCRIB_S3_ENDPOINT: endpoint } = values;
  const proxy = readProxy(env);
  const s3Proxy = proxyFor(proxy, new URL(endpoint ?? AMAZON_S3));
  const { SKILLCRIB_SMTP_URL: smtpUrl, SKILLCRIB_MAIL_FROM: from } = values;
  const { SKILLCRIB_BOOTSTRAP_EMAIL: email, SKILLCRIB_BOOTSTRAP_PASSWORD: password } = values;
  return {
    dataDir: resolve(values.SKILLCRIB_DATA ?? defaultDataDir(env)),
    port: values.SKILLCRIB_PORT,
    host: values.SKILLCRIB_HOST,
    url: values.SKILLCRIB_URL,
    trustedProxies: values.SKILLCRIB_TRUSTED_PROXIES,
    databaseUrl: values.DATABASE_URL,
    // Each connection to the hub's own Postgres takes about 7 MB of the same machine.
    databaseConnections: values.SKILLCRIB_DATABASE_CONNECTIONS ?? (values.DATABASE_URL ? 20 : 10),
    postgresBin: values.SKILLCRIB_POSTGRES_BIN,
    s3: bucket ? { bucket, endpoint, region: values.SKILLCRIB_S3_REGION, proxy: s3Proxy } : undefined,
    bootstrap: email && password ? { email, password, token: values.SKILLCRIB_BOOTSTRAP_TOKEN } : undefined,
    outbound: {
      allowedHosts: parseAllowedHosts(values.SKILLCRIB_ALLOWED_HOSTS),
      proxy,
      encryptionKey: values.SKILLCRIB_ENCRYPTION_KEY,
      mail: smtpUrl && from ? { url: smtpUrl, from } : undefined,
    },
    metricsToken: values.SKILLCRIB_METRICS_TOKEN,
    logLevel: values.SKILLCRIB_LOG_LEVEL,
    workers: values.SKILLCRIB_WORKERS,
    pageCacheBytes: Math.floor(values.SKILLCRIB_CACHE_MB * MIB * PAGES_SHARE),
    cacheSizes: {
      memoryBytes: Math.floor(values.SKILLCRIB_CACHE_MB * MIB * (1 - PAGES_SHARE)),
      diskBytes: values.SKILLCRIB_DISK_CACHE_MB * MIB,
    },
    taskSeconds: values.SKILLCRIB_MAX_TASK_SECONDS,
    limits: limitsFrom(env),
    providers: readProviders(env),
  };
}

function readVariables(env: Environment, flags: Flags) {
  const input: Record<string, string | undefined> = {};
  for (const name of SETTING_NAMES) {
    // Compose files pass an unset variable as an empty one. Only a password's spaces matter.
    const text = name === "SKILLCRIB_BOOTSTRAP_PASSWORD" ? env[name] : env[name]?.trim();
    input[name] = text || undefined;
  }
  const flagOf = new Map<string, string>();
  for (const [flag, text] of Object.entries(flags)) {
    if (text === undefined) continue;
    if (text === "") throw invalid(`--${flag} must not be empty.`);
    const name = `SKILLCRIB_${flag.toUpperCase()}`;
    input[name] = text;
    flagOf.set(name, `--${flag}`);
  }

  const parsed = Variables.safeParse(input);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const name = String(issue?.path[0]);
    throw invalid(`${flagOf.get(name) ?? name} ${issue?.message}.`);
  }
  for (const [name, needed] of NEEDS) {
    if (input[name] && !input[needed]) throw invalid(`${name} is set, so ${needed} must be set too.`);
  }
  return parsed.data;
}

function defaultDataDir(env: Environment): string {
  if (process.getuid?.() === 0) return "/var/lib/skillcrib";
  return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "skillcrib-hub");
}

function areAddressRanges(ranges: string[]): boolean {
  try {
    proxyAddress.compile([...ranges]);
    return true;
  } catch {
    return false;
  }
}

function invalid(message: string): AppError {
  return new AppError("invalid", "invalid_setting", message);
}
