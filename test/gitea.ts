import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "./free-port";

const OWNER = "owner";
const START_LIMIT_MS = 120_000;
const POLL_MS = 100;
/** Gitea does not run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

const configFor = (folder: string, port: number) => `RUN_MODE = prod
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[oauth2]
ENABLED = false
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
logger.router.MODE =
`;

export type Gitea = Awaited<ReturnType<typeof startGitea>>;

/**
 * A real Gitea on loopback, with one account. `program` comes from `toolOrSkip(GITEA)`. The caller stops it.
 *
 *     const { url, urlWithToken } = await gitea.addRepository("marketplace");
 */
export async function startGitea(program: string) {
  const folder = await mkdtemp(join(tmpdir(), "skillcrib-gitea-"));
  const port = await freePort();
  const [host, config] = [`127.0.0.1:${port}`, join(folder, "app.ini")];
  const url = `http://${host}`;
  await writeFile(config, configFor(folder, port));
  if (NOBODY) for (const path of [folder, config]) await chown(path, NOBODY.uid, NOBODY.gid);

  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" };
  const options = { ...NOBODY, cwd: folder, env: env as unknown as NodeJS.ProcessEnv };
  const run = async (...args: string[]) =>
    (await promisify(execFile)(program, ["--config", config, ...args], options)).stdout;
  const password = randomBytes(12).toString("hex");
  await run("migrate");
  const account = ["--username", OWNER, "--password", password, "--email", "owner@example.com"];
  const created = await run("admin", "user", "create", ...account, "--admin", "--access-token");
  const [token = ""] = /\b[0-9a-f]{40}\b/.exec(created) ?? [];

  const server = spawn(program, ["--config", config, "web"], { ...options, stdio: "pipe" });
  let log = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream.on("data", (chunk) => {
      log += chunk;
    });
  }
  const closed = once(server, "close");
  const end = () => server.kill("SIGKILL");
  process.once("exit", end);

  async function stop() {
    process.off("exit", end);
    end();
    await closed;
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Calls Gitea's API as the account. `path` follows `/api/v1/`. */
  async function api(method: string, path: string, body?: object): Promise<Response> {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`Gitea gave ${response.status} for ${path}: ${await response.text()}`);
    return response;
  }

  /** A private repository. It is empty, unless `settings` has `auto_init`. */
  async function addRepository(name: string, settings: object = {}) {
    await api("POST", "user/repos", { name, private: true, default_branch: "main", ...settings });
    const path = `${OWNER}/${name}.git`;
    return { url: `${url}/${path}`, urlWithToken: `http://${OWNER}:${token}@${host}/${path}` };
  }

  const deadline = Date.now() + START_LIMIT_MS;
  while (server.exitCode === null && Date.now() < deadline) {
    if (await api("GET", "user").catch(() => undefined)) {
      return { url, host, port, username: OWNER, password, token, api, addRepository, stop };
    }
    await sleep(POLL_MS);
  }
  await stop();
  throw new Error(`Gitea did not start:\n${log}`);
}
