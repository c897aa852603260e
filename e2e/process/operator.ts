import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { expect, onTestFinished } from "vitest";
import { HUB_PROGRAM, HubDidNotStart, type HubOptions, type HubProcess, startHub } from "@/test/hub-process";

export const TEAM = "platform";
export const SKILL =
  "---\nname: greet\ndescription: Greets the user. Use when they say hello.\n---\n\nSay hello.\n";
const VERSION = `/api/v1/packages/${TEAM}/greet/versions/0.1.0`;

/** Removed when the test ends. Only its owner can enter it. */
export async function aFolder() {
  const folder = await mkdtemp(join(tmpdir(), "skillcrib-process-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** Stopped when the test ends. */
export async function aHub(options?: HubOptions) {
  const hub = await startHub(options);
  onTestFinished(async () => void (await hub.stop()));
  return hub;
}

/** Runs `skillcrib-hub` to its end and gives what it printed. It rejects, with `stderr`, on a failure. */
export async function runHubCommand(args: readonly string[], settings = {}) {
  const { PATH, CONDA_PREFIX } = process.env;
  const env = { PATH, CONDA_PREFIX, ...settings };
  return (await promisify(execFile)(process.execPath, [HUB_PROGRAM, ...args], { env })).stdout;
}

/** The one line with which a hub refuses to start. */
export async function refusalOf(options: HubOptions) {
  const outcome = await aHub(options).catch((error) => error);
  expect(outcome).toBeInstanceOf(HubDidNotStart);
  expect(outcome).toMatchObject({ exit: { code: 1 }, stderr: expect.stringMatching(/^.+\n$/) });
  return outcome.stderr;
}

type Sent = string | Uint8Array | object;

/** A request as the first admin: a POST if it has a body, and JSON if that is a plain object. */
export function sendAsAdmin(
  hub: HubProcess,
  path: string,
  body?: Sent,
  { headers = {}, signal = undefined } = {},
) {
  const isJson = body?.constructor === Object;
  return fetch(hub.url + path, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      authorization: `Bearer ${hub.adminToken}`,
      "content-type": isJson ? "application/json" : "application/octet-stream",
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : body,
    signal,
  });
}

/** Calls the API as the first admin, and expects success. */
export async function call(hub: HubProcess, path: string, body?: Sent) {
  const response = await sendAsAdmin(hub, path, body);
  if (!response.ok)
    throw new Error(`${path} gave ${response.status}: ${await response.text()}\n${hub.log()}`);
  return response;
}

export async function createTeam(hub: HubProcess) {
  await call(hub, "/api/v1/teams", { slug: TEAM });
}

export async function publishSkill(hub: HubProcess) {
  await createTeam(hub);
  const report = await (await call(hub, `/api/v1/teams/${TEAM}/uploads`, SKILL)).json();
  return report.packages[0];
}

export async function approveSkill(hub: HubProcess, digest: string) {
  await call(hub, `${VERSION}/approve`, { digest, override: "The only person on this hub" });
}

/** The skill's text, as the hub has stored it. */
export async function storedSkill(hub: HubProcess) {
  const bundle = await call(hub, `${VERSION}/bundles/source.zip`);
  const files = unzipSync(new Uint8Array(await bundle.arrayBuffer()));
  return Buffer.from(files["SKILL.md"]).toString();
}

/** The process id of the hub's own Postgres, or undefined once that has shut down. */
export async function postgresPid(dataDir: string) {
  const major = (await readdir(join(dataDir, "postgres"))).find((name) => /^\d+$/.test(name));
  const text = await readFile(join(dataDir, "postgres", major, "postmaster.pid"), "utf8").catch(() => "");
  return Number.parseInt(text, 10) || undefined;
}
