import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { bundles } from "@/db/schema/packages";
import { TARGETS } from "@/lib/harnesses";
import { claimJob, completeJob, enqueue, MAX_ATTEMPTS, schedule } from "@/lib/services/platform/job-queue";
import { aHub, aTeam, skillNamed } from "@/test/hub";
import { runNextJob, startJobRunner } from "./runner";

const running = new AbortController().signal;
const makeDue = (sql) => sql`update jobs set run_at = now()`;

test("workers racing over a queue run each job once", async () => {
  const { hub } = await aHub();
  const expected = Array.from({ length: 20 }, (_, n) => n);
  for (const n of expected) await enqueue(hub.db, "count", { n });
  const seen = [];
  const handlers = { count: { run: async (_, { n }) => seen.push(n) } };
  const work = async () => {
    while (await runNextJob(hub, running, handlers));
  };
  await Promise.all([work(), work(), work(), work()]);
  expect(seen.sort((a, b) => a - b)).toEqual(expected);
});

test("a failing job waits between attempts, then is marked failed with its cause", async () => {
  const { hub, sql } = await aHub();
  await enqueue(hub.db, "broken", {});
  const handlers = { broken: { run: vi.fn().mockRejectedValue(new Error("no luck")) } };
  await runNextJob(hub, running, handlers);
  expect(await runNextJob(hub, running, handlers)).toBe(false);
  do await makeDue(sql);
  while (await runNextJob(hub, running, handlers));
  expect(handlers.broken.run).toHaveBeenCalledTimes(MAX_ATTEMPTS);
  expect(await sql`select last_error from jobs where failed_at is not null`).toEqual([
    { last_error: "no luck" },
  ]);
});

test("a dead worker's job is claimed again, and the old claim no longer counts", async () => {
  const { hub, sql } = await aHub();
  await enqueue(hub.db, "slow", {});
  const lost = await claimJob(hub.db, ["slow"]);
  expect(await claimJob(hub.db, ["slow"])).toBeUndefined();
  await makeDue(sql);
  expect(await claimJob(hub.db, ["slow"])).toMatchObject({ id: lost.id, attempts: 2 });
  await completeJob(hub.db, lost);
  expect(await sql`select from jobs`).toHaveLength(1);
});

test("a job interrupted by shutdown is handed back without using an attempt", async () => {
  const { hub } = await aHub();
  await enqueue(hub.db, "long", {});
  await runNextJob(hub, AbortSignal.abort(), {
    long: { run: async (_hub, _payload, signal) => signal.throwIfAborted() },
  });
  expect(await claimJob(hub.db, ["long"])).toMatchObject({ attempts: 1 });
});

test("a repeating job has one row for all replicas, and comes round again", async () => {
  const { hub, sql } = await aHub();
  await schedule(hub.db, "often", 3600);
  await schedule(hub.db, "often", 3600);
  const next = () => runNextJob(hub, running, { often: { run: async () => {} } });
  expect([await next(), await next()]).toEqual([true, false]);
  await makeDue(sql);
  expect(await next()).toBe(true);
});

test("the runner renders an approved version for every harness that installs plugins", async () => {
  const { hub, release } = await aTeam();
  const runner = startJobRunner(hub);
  try {
    await release(skillNamed("lint"));
    const expected = TARGETS.filter((target) => target.forms.includes("plugin")).length;
    await expect.poll(() => hub.db.$count(bundles), { timeout: 30_000 }).toBe(expected);
  } finally {
    await runner.stop();
  }
});

test("a job that hangs holds up its own lane and no other", async () => {
  const { hub } = await aHub();
  for (const [n, lane] of ["slow", "slow", "quick", "quick"].entries()) {
    await enqueue(hub.db, "send", { n, lane }, { lane });
  }
  const started = [];
  async function run(_hub, { n, lane }, signal) {
    started.push(n);
    if (lane === "slow") await once(signal, "abort");
  }
  const runner = startJobRunner(hub, { send: { run, atOnce: 2 } });
  await expect.poll(() => started, { timeout: 20_000 }).toEqual([0, 2, 3]);
  await runner.stop();
});

test("a key keeps a second job out, and revives one that gave up", async () => {
  const { hub, sql } = await aHub();
  await enqueue(hub.db, "once", {}, { key: "k" });
  await sql`update jobs set failed_at = now(), attempts = ${MAX_ATTEMPTS}`;
  await enqueue(hub.db, "once", {}, { key: "k" });
  expect(await sql`select attempts, failed_at from jobs`).toEqual([{ attempts: 0, failed_at: null }]);
});

test("an outage of the queue is logged once, however often the runner tries", async () => {
  const { hub, sql } = await aHub();
  await sql`alter table jobs rename to jobs_away`;
  const log = { warn: vi.fn() };
  const tries = vi.spyOn(hub.db, "update");
  const runner = startJobRunner({ ...hub, log }, { idle: { run: async () => {} } });
  await expect.poll(() => tries.mock.calls.length, { timeout: 30_000 }).toBeGreaterThan(2);
  await runner.stop();
  expect(log.warn).toHaveBeenCalledExactlyOnceWith(expect.anything(), "Could not reach the job queue");
});
