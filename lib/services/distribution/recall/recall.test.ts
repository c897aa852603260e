import { expect, test } from "vitest";
import { getPackage } from "@/lib/services/packages/read";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, aServedTeam } from "@/test/delivery";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { createCollection } from "../collections/create";
import { setEntry } from "../collections/edit";
import { recallReach } from "./reach";
import { previewRecall, recallVersions } from "./recall";

const LINT = { team: "acme", name: "lint" };
const reason = "It leaks a secret.";
const lintAt = ({ release }, version, body = version) => release(skillNamed("lint", { body }), { version });

async function subscribedAt({ slug, reviewer }, name, selector) {
  const collection = await reviewer.does(createCollection, { team: slug, name });
  await reviewer.does(setEntry, collection, LINT, selector);
  return collection;
}

test("a preview shows each collection's fallback, and the recall does just that", async () => {
  const world = await aTeam();
  const { reviewer, publisher, admin } = world;
  for (const version of ["1.0.0", "1.1.0", "1.2.0-rc.1", "1.2.0"]) await lintAt(world, version);
  await lintAt(world, "2.0.0", "1.1.0");
  await reviewer.does(changePackage, LINT, { visibility: "hub" });
  await subscribedAt(world, "old", { pin: "1.0.0" });
  await subscribedAt(world, "pinned", { pin: "1.1.0" });
  await subscribedAt(await addTeam(world, "beta"), "private", { range: "^1" });
  const range = ">=1.1.0 <1.3.0";
  const latest = async () => (await reviewer.does(getPackage, LINT)).latest;

  const preview = await reviewer.does(previewRecall, LINT, { range });
  expect(preview.versions.map(({ version }) => version)).toEqual(["2.0.0", "1.2.0", "1.2.0-rc.1", "1.1.0"]);
  expect(preview.collections).toMatchObject([
    { name: "all", before: "2.0.0", after: "1.0.0" },
    { name: "old", before: "1.0.0", after: "1.0.0" },
    { name: "pinned", before: "1.1.0", after: null },
  ]);
  expect((await admin.does(previewRecall, LINT, { range })).collections.at(-1)).toMatchObject({
    team: "beta",
  });
  await expect(publisher.does(recallVersions, LINT, { range, reason })).rejects.toMatchObject({
    code: "forbidden",
  });
  expect(await latest()).toBe("2.0.0");

  expect(await reviewer.does(recallVersions, LINT, { range, reason })).toEqual(preview);
  expect(await latest()).toBe("1.0.0");
  expect((await world.auditActions()).filter((action) => action === "version.revoked")).toHaveLength(4);
  await expect(reviewer.does(recallVersions, LINT, { range, reason })).rejects.toMatchObject({
    code: "nothing_to_recall",
  });
});

test("a recall lists who fetched the bad version, and who has fetched since", async () => {
  const world = await aServedTeam();
  const { reviewer, reader } = world;
  const key = (name) => world.subscribe(reader, ALL, { name });
  const [stale, healed, movedOn, elsewhere, looker] = await Promise.all(
    ["stale", "healed", "moved on", "elsewhere", "looker"].map(key),
  );
  await lintAt(world, "1.0.0");
  for (const client of [stale, stale, movedOn]) await client.text("skills/lint/SKILL.md");
  for (const client of [healed, elsewhere]) await client.clone("claude");
  await looker.skillNames();
  await looker.get("skills/lint/SKILL.md", { method: "HEAD" });
  await stale.skillNames();
  await lintAt(world, "2.0.0");
  await movedOn.text("skills/lint/SKILL.md");

  await reviewer.does(recallVersions, LINT, { range: "1.0.0", reason });
  await healed.clone("claude");
  await elsewhere.skillNames();
  await elsewhere.text("git/claude.git/info/refs?service=git-upload-pack");
  await world.stop();

  const reach = await reviewer.does(recallReach, LINT);
  expect(reach).toMatchObject({ versions: [{ version: "1.0.0", reason }], fetched: 4, fetchedSince: 2 });
  expect(Object.fromEntries(reach.items.map((item) => [item.credentialName, item]))).toMatchObject({
    stale: { owner: { id: reader.id }, collection: ALL, target: "skills", pulls: 2, fetchedSinceAt: null },
    elsewhere: {
      target: "claude",
      versions: ["1.0.0"],
      lastPulledAt: expect.any(Date),
      fetchedSinceAt: null,
    },
    healed: { fetchedSinceAt: expect.any(Date) },
    "moved on": { fetchedSinceAt: expect.any(Date) },
  });
  const page = await reviewer.does(recallReach, LINT, { limit: 2 });
  expect([page.items.map((item) => item.fetchedSinceAt), page.nextCursor]).toEqual([[null, null], "2"]);
});

test("taking the emptied catalog counts as fetching since, and another team's private pulls stay private", async () => {
  const world = await aServedTeam();
  const beta = await addTeam(world, "beta");
  const bad = await lintAt(world, "1.0.0");
  await world.reviewer.does(changePackage, LINT, { visibility: "hub" });
  const client = await world.subscribe(beta.reader, await subscribedAt(beta, "private", {}));
  await client.clone("claude/acme/lint");
  await world.reviewer.revoke(bad);
  await client.clone("claude/acme/lint");
  await world.stop();

  expect(await world.admin.does(recallReach, LINT)).toMatchObject({ fetched: 1, fetchedSince: 1 });
  expect(await world.reviewer.does(recallReach, LINT)).toMatchObject({ fetched: 0, items: [] });
});
