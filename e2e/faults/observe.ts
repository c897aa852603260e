// What a publisher, a harness and an operator see of a hub that is in trouble.
import { randomBytes } from "node:crypto";
import { unzipSync } from "fflate";
import { expect, onTestFinished, vi } from "vitest";
import { sha256Hex } from "@/lib/core/text/hash";
import { zipOf } from "@/test/archives";
import { pluginNamed } from "@/test/delivery";
import { startMinio } from "@/test/minio";
import { createEmptyDatabase } from "@/test/postgres";
import { call, runHubCommand, sendAsAdmin, TEAM } from "../process/operator";

/** Far above every bound that the hub promises, so that only a hub that hangs exceeds it. */
export const PATIENCE_MS = 60_000;

export function eventually(check, timeout = PATIENCE_MS) {
  return vi.waitFor(check, { timeout, interval: 50 });
}

export async function aDatabase() {
  const database = await createEmptyDatabase();
  onTestFinished(database.drop);
  return database;
}

/** A MinIO with one bucket. `env` makes a hub store its files there. */
export async function aBucket(program) {
  const server = await startMinio(program);
  onTestFinished(server.stop);
  const bucket = await server.createBucket();
  const env = { ...server.env, SKILLCRIB_S3_ENDPOINT: server.endpoint, SKILLCRIB_S3_BUCKET: bucket };
  return { ...server, bucket, env };
}

/** Calls the hub as its admin and reads the whole answer, whatever its status. */
export async function ask(hub, path, body = undefined, headers = {}) {
  const response = await sendAsAdmin(hub, path, body, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  const bytes = Buffer.from(await response.arrayBuffer());
  const type = response.headers.get("content-type");
  const json = /\bjson\b/.test(type) ? JSON.parse(bytes.toString()) : undefined;
  return { path, status: response.status, type, bytes, json };
}

export function expectRefusal({ path, status, type, json }, code, detail = /./) {
  expect({ status, type, code: json?.code, detail: json?.detail }, path).toEqual({
    status: 503,
    type: "application/problem+json",
    code,
    detail: expect.stringMatching(detail),
  });
}

/** A plugin with one skill of its own name, and files that no other holds. */
export function aPlugin(name, { version = "1.0.0", notes = 1, more = {} } = {}) {
  const unique = () => `Note ${randomBytes(6).toString("hex")}`;
  const files = pluginNamed(name, { [name]: unique() }, more);
  for (let note = 0; note < notes; note++) files[`skills/${name}/note-${note}.txt`] = unique();
  return { name, version, files, path: `/api/v1/packages/${TEAM}/${name}/versions/${version}` };
}

/** One upload of plugins that share a version number. */
export function publish(hub, plugins, { approve = true } = {}) {
  const all = [plugins].flat();
  const entries = all.flatMap(({ name, files }) =>
    Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]),
  );
  const query = `version=${all[0].version}${approve ? "&approve=1" : ""}`;
  return ask(hub, `/api/v1/teams/${TEAM}/uploads?${query}`, zipOf(entries));
}

export async function expectPublished(hub, plugin, options = {}) {
  const { status, json } = await publish(hub, plugin, options);
  expect(status, JSON.stringify(json)).toBeLessThan(300);
}

/** The digest as the manual defines it, computed without the hub's code. */
function digestOf(files) {
  const lines = Object.keys(files)
    .sort()
    .map((path) => `644 ${sha256Hex(files[path])} ${path}\n`);
  return `sha256:${sha256Hex(lines.join(""))}`;
}

/** The version's record and its source zip both match the files that were sent. */
export async function expectWhole(hub, { path, files }) {
  const record = await ask(hub, path);
  expect(record.json, path).toMatchObject({ digest: digestOf(files) });
  const zip = await ask(hub, `${path}/bundles/source.zip`);
  expect(zip.status, `${path} ${zip.json?.detail}`).toBe(200);
  expect(digestOf(unzipSync(zip.bytes)), path).toBe(digestOf(files));
}

/** A 503 from a hub that is still recovering says neither, so it is asked again. */
export function isAbsent(hub, { path }) {
  return eventually(async () => {
    const { status } = await ask(hub, path);
    expect([200, 404], path).toContain(status);
    return status === 404;
  });
}

export const CATALOG = `/c/${TEAM}/all`;

export async function servedSkills(hub) {
  const { skills } = await (await call(hub, `${CATALOG}/skills/index.json`)).json();
  return skills.map(({ name }) => name);
}

export async function failingParts(hub) {
  const { json } = await ask(hub, "/readyz");
  return json.status === "ok" ? [] : json.failing;
}

/** `/readyz` asks through delivery's connections. Those of the API each reconnect by themselves. */
export function untilReady(hub) {
  return eventually(async () => {
    expect(await failingParts(hub)).toEqual([]);
    const answers = await Promise.all(Array.from({ length: 10 }, () => ask(hub, "/api/v1/status")));
    for (const { status } of answers) expect(status).toBe(200);
  });
}

export function untilJobsAreDone(hub, timeout = PATIENCE_MS) {
  const isIdle = async () => {
    const { backlog, failingJobs } = (await ask(hub, "/api/v1/status")).json;
    expect({ ...backlog, failingJobs }).toMatchObject({ jobsDue: 0, failingJobs: [] });
  };
  return eventually(isIdle, timeout);
}

/** The report of `skillcrib-hub fsck`, also when it finds problems. */
export async function fsckOf(hub, env = {}) {
  const printed = await runHubCommand(["fsck", "--json", "--data", hub.dataDir], env).catch((error) => {
    if (!error.stdout) throw error;
    return error.stdout;
  });
  return JSON.parse(printed);
}
