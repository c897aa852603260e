import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { giveTo, postgresAccount } from "@/lib/server/postgres/account";
import { findPrograms, usualFolders } from "@/lib/server/postgres/programs";
import { issueCertificate } from "@/test/certificate";
import { freePort } from "@/test/free-port";
import { announceSkip } from "@/test/tools";
import { migrate } from "./migrate";
import { withTlsSettled } from "./tls";

const MIGRATIONS = join(import.meta.dirname, "../drizzle");
const RULES = `local all all trust
hostssl all secure 127.0.0.1/32 trust
hostnossl all plain 127.0.0.1/32 trust
host all either 127.0.0.1/32 trust
`;

const account = await postgresAccount();
const programs = await findPrograms(await usualFolders(process.env), { account });
if (!programs) announceSkip("the tests of Postgres over TLS", "Postgres is not installed.");

describe.skipIf(!programs)("a Postgres with TLS", () => {
  let folder;
  let port;
  let authority;
  let admin;
  let server;
  const urlOf = (role, query = "", host = "127.0.0.1") =>
    `postgres://${role}@${host}:${port}/postgres${query}`;

  async function isEncrypted(url, env = {}) {
    const sql = postgres(await withTlsSettled(url, env), { max: 1 });
    const [{ ssl }] = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.finally(() =>
      sql.end(),
    );
    return ssl;
  }

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "skillcrib-tls-"));
    port = await freePort();
    const certificate = issueCertificate(folder, "127.0.0.1");
    authority = certificate.authority;
    await writeFile(join(folder, "hba.conf"), RULES);
    if (account) await giveTo(account, folder);
    const options = { ...account, cwd: folder, stdio: "ignore" };
    execFileSync(join(programs.bin, "initdb"), ["-D", "data", "-U", "admin", "--no-sync"], options);
    const settings = {
      port,
      listen_addresses: "127.0.0.1",
      unix_socket_directories: folder,
      hba_file: join(folder, "hba.conf"),
      fsync: "off",
      ssl: "on",
      ssl_cert_file: certificate.cert,
      ssl_key_file: certificate.key,
    };
    const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    server = spawn(join(programs.bin, "postgres"), ["-D", "data", ...flags], options);
    admin = postgres({ host: folder, port, user: "admin", database: "postgres", max: 1, backoff: () => 0 });
    await vi.waitFor(() => admin`select 1`, { timeout: 60_000, interval: 100 });
    await admin.unsafe("create user secure; create user plain; create user either");
  }, 120_000);

  afterAll(async () => {
    await admin?.end();
    if (server?.kill("SIGQUIT")) await once(server, "close");
    await rm(folder, { recursive: true, force: true });
  });

  test.each([
    ["either", "", true],
    ["secure", "", true],
    ["plain", "", false],
    ["either", "?sslmode=allow", false],
    ["secure", "?sslmode=allow", true],
    ["either", "?sslmode=disable", false],
    ["either", "?sslmode=require", true],
    ["either", "?ssl=false", false],
  ])("the role %s with '%s' is encrypted: %s", async (role, query, encrypted) => {
    expect(await isEncrypted(urlOf(role, query))).toBe(encrypted);
  });

  test("a mode that asks for TLS never falls back, except on a Unix socket", async () => {
    const env = { PGSSLMODE: "require" };
    await expect(isEncrypted(urlOf("plain"), env)).rejects.toThrow(/pg_hba.conf/);
    expect(await isEncrypted(urlOf("admin", "", encodeURIComponent(folder)), env)).toBe(false);
    await expect(isEncrypted(urlOf("either", "?sslmode=required"))).rejects.toThrow(/must be one of/);
  });

  test("the authority comes from the URL, the environment or the home folder", async () => {
    const url = urlOf("secure", "?sslmode=verify-full");
    await expect(isEncrypted(url)).rejects.toThrow(/certificate/);
    expect(await isEncrypted(`${url}&sslrootcert=${authority}`)).toBe(true);
    expect(await isEncrypted(url, { PGSSLROOTCERT: authority })).toBe(true);
    await mkdir(join(folder, ".postgresql"));
    await copyFile(authority, join(folder, ".postgresql/root.crt"));
    expect(await isEncrypted(url, { HOME: folder })).toBe(true);
  });

  test("only verify-full checks the host's name", async () => {
    const byName = (mode) =>
      isEncrypted(urlOf("secure", `?sslmode=${mode}`, "localhost"), { PGSSLROOTCERT: authority });
    expect(await byName("verify-ca")).toBe(true);
    await expect(byName("verify-full")).rejects.toThrow(/altnames/);
  });

  test("a role that may not migrate is given the statements that let it", async () => {
    const url = await withTlsSettled(urlOf("secure"), {});
    const { message } = await migrate(url, MIGRATIONS).catch((error) => error);
    await admin.unsafe(message.slice(message.indexOf("GRANT")));
    expect(await migrate(url, MIGRATIONS)).toBeGreaterThan(0);
  });
});
