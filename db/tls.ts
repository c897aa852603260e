// The driver speaks in the clear unless it is told otherwise. libpq, and so psql, does not.
import { existsSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { AppError } from "@/lib/core/errors";

type Environment = Readonly<Record<string, string | undefined>>;

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/** Each parameter's variable, and its file in ~/.postgresql. */
const FILES = [
  ["sslrootcert", "PGSSLROOTCERT", "root.crt"],
  ["sslcert", "PGSSLCERT", "postgresql.crt"],
  ["sslkey", "PGSSLKEY", "postgresql.key"],
] as const;
/** pg_hba.conf has no line for this kind of connection, or the handshake failed. */
const WRONG_KIND = /^28000$|SSL|TLS|CERT|^UNABLE_TO_/;

/** A URL with several hosts is not one that `URL` can read. Of a repeated parameter, the last counts. */
function withParameters(url: string, parameters: Record<string, string>): string {
  return `${url}${url.includes("?") ? "&" : "?"}${new URLSearchParams(parameters)}`;
}

function certificateFiles(given: URLSearchParams, env: Environment): Record<string, string> {
  const files: Record<string, string> = {};
  for (const [parameter, variable, name] of FILES) {
    const usual = env.HOME && join(env.HOME, ".postgresql", name);
    const file = env[variable] || (usual && existsSync(usual) && usual);
    if (file && !given.has(parameter)) files[parameter] = file;
  }
  return files;
}

async function tryConnecting(url: string): Promise<string> {
  const sql = postgres(url, { max: 1, connect_timeout: 10, onnotice: () => {} });
  await sql`select 1`.finally(() => sql.end({ timeout: 0 }));
  return url;
}

/**
 * `url`, with the TLS parameters that libpq would use. Where those allow a connection with or without TLS,
 * it connects to find out which the server takes.
 */
export async function withTlsSettled(url: string, env: Environment = process.env): Promise<string> {
  const given = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  // The driver's own spelling of the mode.
  if (given.has("ssl") || env.PGSSL) return url;
  const namesFiles = FILES.some(([parameter]) => given.has(parameter));
  const sslmode = given.get("sslmode") || env.PGSSLMODE || (namesFiles ? "require" : "prefer");
  if (!MODES.includes(sslmode)) {
    const message = `The sslmode of DATABASE_URL, or PGSSLMODE, must be one of ${MODES.join(", ")}.`;
    throw new AppError("invalid", "invalid_setting", message);
  }

  const plain = withParameters(url, { sslmode: "disable" });
  const isUnixSocket = Boolean(postgres(plain).options.path);
  if (isUnixSocket || sslmode === "disable") return plain;
  const secure = withParameters(url, { ...certificateFiles(given, env), sslmode });
  if (sslmode !== "prefer" && sslmode !== "allow") return secure;

  const [first, second] = sslmode === "prefer" ? [secure, plain] : [plain, secure];
  return tryConnecting(first).catch((error) => {
    if (!WRONG_KIND.test(String(error?.code))) throw error;
    return tryConnecting(second).catch((other) => Promise.reject(other?.code === "28000" ? error : other));
  });
}
