import { beforeAll, expect, onTestFinished, test } from "vitest";
import { startPostgres } from "@/lib/server/postgres/supervisor";
import { ensureBuilt } from "@/test/hub-process";
import { aFolder, aHub, createTeam, postgresPid } from "../process/operator";
import {
  aPlugin,
  eventually,
  expectPublished,
  expectRefusal,
  expectWhole,
  failingParts,
  publish,
  servedSkills,
  untilReady,
} from "./observe";
import { childrenOf } from "./own-postgres";

beforeAll(ensureBuilt);

async function expectToWorkAgain(hub, before) {
  await untilReady(hub);
  await expectWhole(hub, before);
  await expectPublished(hub, aPlugin("later"));
  expect(await servedSkills(hub)).toEqual(["before", "later"]);
}

async function aHubWith(plugin, options = {}) {
  const hub = await aHub(options);
  await createTeam(hub);
  await expectPublished(hub, plugin);
  return hub;
}

test("the hub reconnects when the Postgres at DATABASE_URL is back", { timeout: 180_000 }, async () => {
  const options = { folder: await aFolder(), durable: false };
  let server = await startPostgres(options);
  onTestFinished(() => server.stop());
  const before = aPlugin("before");
  const hub = await aHubWith(before, { env: { DATABASE_URL: server.url } });

  await server.stop();
  expectRefusal(await publish(hub, aPlugin("during")), "database_unavailable");
  expect(await failingParts(hub)).toContain("database");

  server = await startPostgres(options);
  await expectToWorkAgain(hub, before);
});

test("the hub starts its own Postgres again when someone stops that", { timeout: 180_000 }, async () => {
  const before = aPlugin("before");
  const hub = await aHubWith(before);
  const stopped = await postgresPid(hub.dataDir);

  // What `pg_ctl stop` sends.
  process.kill(stopped, "SIGINT");
  await eventually(async () => expect([undefined, stopped]).not.toContain(await postgresPid(hub.dataDir)));
  await expectToWorkAgain(hub, before);
  expect(await hub.stop()).toEqual({ code: 0, signal: null });
});

test("a Postgres that outlived its hub is stopped by the next one", { timeout: 180_000 }, async () => {
  const dataDir = await aFolder();
  const before = aPlugin("before");
  const hub = await aHubWith(before, { dataDir });
  const orphan = await postgresPid(dataDir);
  const [watcher] = childrenOf(orphan, "sh");
  process.kill(watcher, "SIGKILL");
  await hub.stop("SIGKILL");

  await expectToWorkAgain(await aHub({ dataDir }), before);
  expect(await postgresPid(dataDir)).not.toBe(orphan);
});
