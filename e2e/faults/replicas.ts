import { expect, onTestFinished } from "vitest";
import { CHANGE_LOCK } from "@/lib/services/platform/events/change-log";
import { aHub, call, createTeam } from "../process/operator";
import {
  aBucket,
  aDatabase,
  aPlugin,
  ask,
  CATALOG,
  eventually,
  expectPublished,
  expectRefusal,
  failingParts,
  servedSkills,
} from "./observe";
import { aRelayTo } from "./relay";

const INDEX = `${CATALOG}/skills/index.json`;

/** Two hubs that start together on one database and bucket. `far` reaches the database through `relay`. */
export async function twoReplicas(minio, farSettings = {}) {
  const [{ env }, database] = await Promise.all([aBucket(minio), aDatabase()]);
  const relay = await aRelayTo(database.url);
  const [near, far] = await Promise.all([
    aHub({ env: { ...env, DATABASE_URL: database.url } }),
    aHub({ env: { ...env, DATABASE_URL: relay.url, ...farSettings } }),
  ]);
  await createTeam(near);
  await expectPublished(near, aPlugin("steady"));
  return { near, far, relay, database };
}

/** Publishes on one replica, and waits until the other serves it. */
export async function aServedPlugin({ near, far }, name) {
  const plugin = aPlugin(name);
  await expectPublished(near, plugin);
  await eventually(async () => expect(await servedSkills(far)).toContain(name));
  return plugin;
}

export function revoke(hub, plugin) {
  return call(hub, `${plugin.path}/revoke`, { reason: "It is wrong." });
}

async function msUntil(check) {
  const began = performance.now();
  await eventually(check);
  return Math.round(performance.now() - began);
}

/** Gives how long the other replica went on serving a version after its revocation was acknowledged. */
export async function revokeOnOne(replicas, name) {
  const { near, far } = replicas;
  const plugin = await aServedPlugin(replicas, name);
  const file = `${CATALOG}/skills/${name}/SKILL.md`;
  expect((await ask(far, file)).status).toBe(200);

  await revoke(near, plugin);
  const ms = await msUntil(async () => expect((await ask(far, file)).status).toBe(404));
  expect(await servedSkills(far)).toEqual(["steady"]);
  return ms;
}

/** Cuts `far` off while `near` revokes a version. Gives how long it took to refuse, and to come back. */
export async function cutOff(replicas, how, name) {
  const { near, far, relay } = replicas;
  const plugin = await aServedPlugin(replicas, name);

  relay.cut(how);
  const waiting = ask(far, plugin.path);
  const [refusesMs] = await Promise.all([
    msUntil(async () => expectRefusal(await ask(far, INDEX), "database_unavailable")),
    revoke(near, plugin),
  ]);
  expectRefusal(await waiting, "database_unavailable");
  expect(await failingParts(far)).toContain("database");
  // Delivery counts the silence in timer ticks, so it may report it a moment after its first refusal.
  await eventually(async () => expect(await failingParts(far)).toEqual(["database", "delivery"]));
  expect(await servedSkills(near)).toEqual(["steady"]);

  relay.restore();
  // Delivery and the API each reconnect by themselves.
  const recoversMs = await msUntil(async () => {
    for (const path of [INDEX, plugin.path]) expect((await ask(far, path)).status).toBe(200);
  });
  expect(await servedSkills(far)).toEqual(["steady"]);
  // Enough at once to meet any dead connection that the pool has kept.
  const records = await Promise.all(Array.from({ length: 30 }, () => ask(far, plugin.path)));
  expect(new Set(records.map(({ json }) => json.state))).toEqual(new Set(["revoked"]));
  return { refusesMs, recoversMs };
}

/** Holds up every change at its last statement, until `release`. */
export async function holdChanges({ sql }) {
  const holder = await sql.reserve();
  onTestFinished(() => holder.release());
  await holder`begin`;
  await holder`select pg_advisory_xact_lock(${CHANGE_LOCK})`;
  const waiters = () =>
    sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  return {
    untilWaiting: (count) =>
      eventually(async () => expect((await waiters()).length).toBeGreaterThanOrEqual(count)),
    release: () => holder`rollback`,
  };
}
