// A real hub for a benchmark, filled through its API.

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@/db/client";
import { makeFile } from "@/lib/core/files/tree";
import { withDatabase } from "@/lib/server/reach-database";
import { readSettings } from "@/lib/server/settings";
import { writeZip } from "@/lib/storage/archives/write";
import { type HubOptions, type HubProcess, startHub } from "@/test/hub-process";
import { filesOf, type Skill } from "./skills";

export const TEAM = "bench";
const METRICS_TOKEN = randomBytes(24).toString("hex");
const POLL_MS = 500;

export interface Receipt {
  readonly packages: readonly {
    team: string;
    name: string;
    version: string;
    digest: string;
    created: boolean;
    fileCount: number;
  }[];
}

export function startBenchHub(options: HubOptions = {}): Promise<HubProcess> {
  // One token fills the whole hub, faster than any person would.
  const env = { SKILLCRIB_METRICS_TOKEN: METRICS_TOKEN, SKILLCRIB_MAX_WRITES_PER_MINUTE: "100000" };
  return startHub({ ...options, env: { ...env, ...options.env } });
}

export async function request(url: string, token: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, {
    ...init,
    headers: { ...init.headers, authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(`${url} gave ${response.status}: ${await response.text()}`);
  return response;
}

/** Opens a page as a signed-in browser does. Throws unless it holds each of `texts`. */
export async function openPage(
  hub: HubProcess,
  cookie: string,
  path: string,
  ...texts: string[]
): Promise<void> {
  const answer = await fetch(`${hub.url}/${path}`, { headers: { cookie }, redirect: "error" });
  const html = await answer.text();
  if (!answer.ok || !texts.every((text) => html.includes(text))) {
    throw new Error(`/${path} gave ${answer.status}, and should hold ${texts.join(" and ")}.`);
  }
}

/** Posts as the first admin. `path` follows `/api/v1/`. */
export async function post<T>(hub: HubProcess, path: string, content: Blob | object): Promise<T> {
  const body =
    content instanceof Blob ? content : new Blob([JSON.stringify(content)], { type: "application/json" });
  const response = await request(`${hub.url}/api/v1/${path}`, hub.adminToken, { method: "POST", body });
  return (await response.json()) as T;
}

export async function zipOf(skills: readonly Skill[]): Promise<Blob> {
  return new Blob([await writeZip(filesOf(skills).map(({ path, text }) => makeFile(path, text)))]);
}

export const upload = (hub: HubProcess, zip: Blob) => post<Receipt>(hub, `teams/${TEAM}/uploads`, zip);

/** Makes the team, then publishes and approves each skill as a package of its own. */
export async function release(hub: HubProcess, skills: readonly Skill[]): Promise<void> {
  await post(hub, "teams", { slug: TEAM });
  await releaseMore(hub, skills);
}

export async function releaseMore(hub: HubProcess, skills: readonly Skill[]): Promise<void> {
  await releaseZip(hub, await zipOf(skills), skills.length);
}

/** Publishes a zip that must hold `count` packages, and approves them. */
export async function releaseZip(hub: HubProcess, zip: Blob, count: number): Promise<void> {
  const { packages } = await upload(hub, zip);
  if (packages.length !== count) throw new Error(`The hub made ${packages.length} packages, not ${count}.`);
  const items = packages.map(({ team, name, version, digest }) => ({ team, name, version, digest }));
  await post(hub, "reviews/approve", { items, override: "The only person on this hub" });
}

export function inDatabase<T>(hub: HubProcess, work: (db: Database) => Promise<T>): Promise<T> {
  return withDatabase(readSettings({}, { data: hub.dataDir }), work);
}

/** Waits out the hub's background work, which would otherwise slow whatever is timed. */
export async function untilIdle(hub: HubProcess): Promise<void> {
  for (let due = Number.POSITIVE_INFINITY; due > 0; await sleep(POLL_MS)) {
    const metrics = await (await request(`${hub.url}/metrics`, METRICS_TOKEN)).text();
    const [, count] = /^skillcrib_jobs_due (\d+)$/m.exec(metrics) ?? [];
    if (count === undefined) throw new Error("The hub's metrics do not say how many jobs are due.");
    due = Number(count);
  }
}
