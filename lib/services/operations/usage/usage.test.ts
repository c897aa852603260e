import { expect, test } from "vitest";
import { collectionAt } from "@/lib/services/distribution/find-collection";
import { createKey } from "@/lib/services/distribution/keys/create";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";
import { rotateKey } from "@/lib/services/distribution/keys/rotate";
import { saveUsage } from "@/lib/services/distribution/pulls/save";
import { Tally } from "@/lib/services/distribution/pulls/tally";
import { recallReach } from "@/lib/services/distribution/recall/reach";
import { accountOfSecret } from "@/lib/services/identity/credentials/authenticate";
import { daysFromNow } from "@/lib/services/platform/input";
import { ALL } from "@/test/delivery";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { listIdlePackages } from "./idle";
import { listOutdated } from "./outdated";
import { rollUpPulls } from "./roll-up";
import { getUsage } from "./series";

const totals = ({ series }) => Object.fromEntries(series.map(({ name, total }) => [name, total]));

async function aPulledTeam() {
  const world = await aTeam();
  const { hub, sql, release, reader } = world;
  const old = await release(skillNamed("lint"));
  const current = await release(skillNamed("lint", { body: "Newer." }));
  const deploy = await release(skillNamed("deploy"));
  await world.runJobs();
  const key = await reader.does(createKey, ALL, { name: "Laptop" });
  const actor = await accountOfSecret(hub, key.key);
  async function pull({ digest }, { daysAgo = 0, target = "claude", through = ALL } = {}) {
    const [{ id }] = await sql`select b.id from bundles b join versions v on v.id = b.version_id
      where v.digest = ${digest} and b.target = ${target}`;
    const tally = new Tally();
    tally.add(
      actor,
      (await collectionAt(hub.db, through)).id,
      { bundleIds: [id] },
      daysFromNow(-daysAgo).getTime(),
    );
    await saveUsage(hub, tally.take());
  }
  return { ...world, old, current, deploy, key, pull };
}

test("pulls add up by package, version, harness and collection, within the period", async () => {
  const { reader, old, current, deploy, pull } = await aPulledTeam();
  await pull(old, { daysAgo: 40 });
  await pull(old, { daysAgo: 3 });
  await pull(current);
  await pull(deploy, { target: "agent-plugins" });
  const by = async (query) => totals(await reader.does(getUsage, "acme", query));
  expect(await by({})).toEqual({ lint: 2, deploy: 1 });
  expect(await by({ period: "12m" })).toEqual({ lint: 3, deploy: 1 });
  expect(await by({ by: "version", package: "lint" })).toEqual({ "lint@0.1.0": 1, "lint@0.1.1": 1 });
  expect(await by({ by: "harness" })).toEqual({ claude: 2, "agent-plugins": 1 });
  expect(await by({ by: "collection" })).toEqual({ "acme/all": 3 });
  const { starts, series } = await reader.does(getUsage, "acme", { period: "7d" });
  const [first, second] = starts.filter((_, index) => series[0].points[index] === 1).map(Date.parse);
  expect(second - first).toBe(3 * 86_400_000);
});

test("pulls through a collection that the caller may not read are in the total, and in no list", async () => {
  const world = await aPulledTeam();
  const { reviewer, admin, outsider, old, pull } = world;
  await addTeam(world, "other");
  await pull(old, { through: { team: "other", name: "all" } });
  const seenBy = async (person) => [
    (await person.does(getUsage, "acme")).total,
    (await person.does(listOutdated, "acme")).total,
  ];
  expect(await seenBy(reviewer)).toEqual([1, 0]);
  expect(await seenBy(admin)).toEqual([1, 1]);
  await expect(seenBy(outsider)).rejects.toMatchObject({ code: "not_found" });
});

test("whoever last pulled an old version is listed, until they pull the new one or their key ends", async () => {
  const { reviewer, reader, old, current, key, pull } = await aPulledTeam();
  const behind = async () => (await reviewer.does(listOutdated, "acme")).items;
  await pull(old, { daysAgo: 2 });
  await pull(old, { daysAgo: 2, target: "agent-plugins" });
  await pull(current, { target: "agent-plugins" });
  expect(await behind()).toMatchObject([
    {
      name: "lint",
      version: "0.1.0",
      latest: "0.1.1",
      target: "claude",
      credentialName: "Laptop",
      owner: { id: reader.id },
    },
  ]);
  await reader.does(revokeKey, { ...ALL, id: key.id });
  expect(await behind()).toEqual([]);
});

test("a key that was rotated is no longer listed as behind once its overlap ends", async () => {
  const { reviewer, reader, old, key, pull } = await aPulledTeam();
  await pull(old);
  const behindAfter = async (overlapHours) => {
    await reader.does(rotateKey, { ...ALL, id: key.id }, { overlapHours });
    return (await reviewer.does(listOutdated, "acme")).total;
  };
  expect([await behindAfter(1), await behindAfter(0)]).toEqual([1, 0]);
});

test("a package is idle once it has been on offer for 90 days without a pull", async () => {
  const { sql, reader, old, deploy, pull } = await aPulledTeam();
  const idle = async () => (await reader.does(listIdlePackages, "acme")).items;
  expect(await idle()).toEqual([]);
  await sql`update packages set released_at = now() - interval '200 days'`;
  await pull(old, { daysAgo: 91 });
  expect(await idle()).toMatchObject([
    { name: "deploy", lastPulledAt: null },
    { name: "lint", lastPulledAt: expect.any(Date) },
  ]);
  await pull(deploy, { daysAgo: 89 });
  expect(await idle()).toMatchObject([{ name: "lint" }]);
});

test("rolling up shrinks old detail, and changes no chart and no recall", async () => {
  const { hub, sql, reviewer, old, current, pull } = await aPulledTeam();
  for (let daysAgo = 80; daysAgo < 200; daysAgo += 3) await pull(old, { daysAgo });
  await pull(current, { daysAgo: 150 });
  await reviewer.revoke(old);
  const figures = async () => [
    (await reviewer.does(getUsage, "acme", { period: "12m" })).series[0].points.filter(Boolean),
    (await reviewer.does(getUsage, "acme", { period: "90d" })).series[0].points.filter(Boolean),
    await reviewer.does(recallReach, old),
  ];
  const before = await figures();
  await rollUpPulls(hub);
  await rollUpPulls(hub);
  expect(await figures()).toEqual(before);
  expect((await sql`select from pulls`).length).toBeLessThan(25);
});
