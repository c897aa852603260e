import { expect, test } from "vitest";
import { UsageLog } from "@/lib/delivery/usage";
import { listOutdated } from "@/lib/services/operations/usage/outdated";
import { getUsage } from "@/lib/services/operations/usage/series";
import { ALL } from "@/test/delivery";
import { aTeam, skillNamed } from "@/test/hub";
import { collectionAt } from "../find-collection";
import { packBundles } from "../installs/pack";
import { resolveInstall } from "../installs/resolve";
import { installStatus } from "../installs/status";
import { recallReach } from "../recall/reach";
import { EVERY_TARGET } from "./tally";

const LINT = { team: "acme", name: "lint" };

async function anInstalledTeam() {
  const world = await aTeam();
  const first = await world.release(skillNamed("lint"));
  await world.runJobs();

  /** Does something as the reader, and saves what that counted. */
  async function counting(work) {
    const log = new UsageLog(world.hub);
    await world.reader.does((ctx) => work(ctx, log.tally)).finally(() => log.close());
  }
  const install = (version, targets = ["claude"], spoil = {}) =>
    counting(async (ctx) => {
      const { packages } = await resolveInstall(ctx, { packages: [{ ...LINT, version, targets }] });
      const pinOf = (target) => ({ ...LINT, version, target, digest: packages[0].bundles[target].digest });
      await packBundles(ctx, { bundles: targets.map((target) => ({ ...pinOf(target), ...spoil })) });
    });
  const sync = (version) => counting((ctx) => installStatus(ctx, { versions: [{ ...LINT, version }] }));
  const reach = async () => (await world.reviewer.does(recallReach, LINT)).items;
  return { ...world, first, counting, install, sync, reach };
}

test("a download by the client is a pull for each target, and a sync or a refusal is none", async () => {
  const { reader, install, sync } = await anInstalledTeam();
  await install("0.1.0", ["claude", "codex"]);
  await sync("0.1.0");
  await expect(install("0.1.0", ["claude"], { target: "cursor" })).rejects.toMatchObject({
    code: "unknown_bundle",
  });
  const by = async (by) =>
    (await reader.does(getUsage, "acme", { by })).series.map(({ name, total }) => [name, total]);
  expect(await by("harness")).toEqual([
    ["claude", 1],
    ["codex", 1],
  ]);
  expect(await by("collection")).toEqual([["skillcrib client", 2]]);
});

test("a client with an old version is outdated until it downloads the new one", async () => {
  const { reviewer, release, install } = await anInstalledTeam();
  await install("0.1.0");
  await release(skillNamed("lint", { body: "Newer." }));
  expect((await reviewer.does(listOutdated, "acme")).items).toMatchObject([
    { version: "0.1.0", byClient: true },
  ]);
  await install("0.1.1");
  expect((await reviewer.does(listOutdated, "acme")).items).toEqual([]);
});

test("a recall lists the client, and reaches it by its own sync rather than by a harness's", async () => {
  const { hub, sql, reviewer, first, counting, install, sync, reach } = await anInstalledTeam();
  const all = await collectionAt(hub.db, ALL);
  const [plugin] = await sql`select id from bundles where target = 'claude' and form = 'plugin'`;
  await install("0.1.0");
  await counting(async ({ actor }, tally) => tally.add(actor, all.id, { bundleIds: [plugin.id] }));
  await sync("0.1.0");
  await reviewer.revoke(first);
  const reached = async () => (await reach()).filter((row) => row.fetchedSinceAt).map((row) => row.byClient);
  expect(await reach()).toMatchObject(
    [false, true].map((byClient) => ({ byClient, versions: ["0.1.0"], pulls: 1 })),
  );
  expect(await reached()).toEqual([]);

  const later = Date.now() + 1000;
  await counting(async ({ actor }, tally) => tally.add(actor, all.id, { scope: EVERY_TARGET }, later));
  expect(await reached()).toEqual([false]);
  await sql`delete from refreshes`;
  await sql`update versions set state_changed_at = state_changed_at - interval '1 second'`;
  await sync("0.1.0");
  expect(await reached()).toEqual([true]);
});
