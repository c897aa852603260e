import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { onTestFinished } from "vitest";
import { createDelivery } from "@/lib/delivery";
import { MIB } from "@/lib/delivery/cache/memory";
import { TIMING } from "@/lib/delivery/change-watcher";
import { createKey } from "@/lib/services/distribution/keys/create";
import { aTeam } from "./hub";

export const ALL = { team: "acme", name: "all" };
const PATIENT_WAITS = { smallMs: 120_000, largeMs: 120_000 };

/** Serves a hub's delivery paths on loopback until the running test ends, or `stop` saves its pulls. */
export async function serveDelivery(hub, timing = {}, { caches = {}, renderWaits = PATIENT_WAITS } = {}) {
  const folder = join(hub.config.spoolDir, `cache-${randomUUID()}`);
  // Here a worker's tasks run on the serving loop, and a long one must not pass for a lost database or idle socket.
  const delivery = createDelivery(hub, {
    caches: { memoryBytes: 64 * MIB, diskBytes: 512 * MIB, folder, ...caches },
    timing: { ...TIMING, patienceMs: 120_000, ...timing },
    renderWaits,
  });
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    if (!delivery.handle(request, response)) response.writeHead(418).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = async () => {
    server.close().closeAllConnections();
    await delivery.close();
  };
  onTestFinished(stop);
  return { delivery, stop, cacheFolder: folder, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Another process on the same database and blobs: it hears of changes only by polling. */
export function replicaOf(hub, overrides = {}) {
  return { ...hub, signals: new EventTarget(), ...overrides };
}

/** Asks for paths under one collection's address. */
export function clientOf(base, headers = {}) {
  const get = (path, init = {}) =>
    fetch(new URL(path, `${base}/`), { ...init, headers: { ...headers, ...init.headers } });
  const ok = async (path) => {
    const response = await get(path);
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    return response;
  };
  return {
    base,
    get,
    status: async (path) => (await get(path)).status,
    json: async (path) => (await ok(path)).json(),
    text: async (path) => (await ok(path)).text(),
    bytes: async (path) => Buffer.from(await (await ok(path)).arrayBuffer()),
    skillNames: async (path = "skills/index.json") =>
      (await (await ok(path)).json()).skills.map(({ name }) => name),
    clone: (path, ...options) => clone(`${base}/git/${path}.git`, ...options),
  };
}

/** The team `acme`, its delivery, and a reader's `client` of its collection `all`. */
export async function aServedTeam(timing = {}) {
  const team = await aTeam();
  const served = await serveDelivery(team.hub, timing);
  const subscribe = async (person, collection, options = {}) => {
    const key = await person.does(createKey, collection, options);
    return { ...clientOf(`${served.origin}/k/${key.key}`), key };
  };
  return { ...team, ...served, subscribe, client: await subscribe(team.reader, ALL) };
}

/** A folder in which the real git runs, with none of this machine's settings. */
export async function aGitFolder() {
  const dir = await mkdtemp(join(tmpdir(), "skillcrib-git-"));
  onTestFinished(() => rm(dir, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: dir, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };
  const git = async (...args) => (await promisify(execFile)("git", args, { cwd: dir, env })).stdout.trim();
  return { dir, git };
}

/** Clones a repository, and checks it as strictly as git can. */
export async function clone(url, ...options) {
  const { dir, git } = await aGitFolder();
  await git("-c", "transfer.fsckObjects=true", "-c", "core.quotePath=false", "clone", ...options, url, ".");
  await git("fsck", "--strict", "--full");
  const read = (path) => readFile(join(dir, path), "utf8");
  return {
    dir,
    git,
    read,
    json: async (path) => JSON.parse(await read(path)),
    head: await git("rev-parse", "HEAD"),
    files: (await git("ls-files", "-z")).split("\0").filter(Boolean),
  };
}

export function unzipped(bytes) {
  return Object.fromEntries(
    Object.entries(unzipSync(bytes)).map(([path, file]) => [path, Buffer.from(file).toString()]),
  );
}

/** The entries of a Claude Code plugin with these skills, as bodies by name. */
export function pluginNamed(name, skills, more = {}) {
  const files = Object.entries(skills).map(([skill, body]) => [
    `skills/${skill}/SKILL.md`,
    `---\nname: ${skill}\ndescription: Helps with ${skill}.\n---\n${body}\n`,
  ]);
  const manifest = JSON.stringify({ name, description: `The ${name} plugin.` });
  return { ".claude-plugin/plugin.json": manifest, ...Object.fromEntries(files), ...more };
}
