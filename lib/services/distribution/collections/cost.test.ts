// What a page costs is counted in queries, which needs no clock.
import { drizzle } from "drizzle-orm/postgres-js";
import { expect, test } from "vitest";
import { getPackageOutline } from "@/lib/services/packages/read";
import { getVersionRecords, listVersionNumbers } from "@/lib/services/packages/version-lists";
import { changePackage } from "@/lib/services/review/change-package";
import { changeTeamPolicy } from "@/lib/services/review/policies";
import { ALL } from "@/test/delivery";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { recallVersions } from "../recall/recall";
import { createCollection } from "./create";
import { describeDelivered } from "./describe";
import { setEntry } from "./edit";
import { collectionsServing, listEndorsementsNeeded } from "./serving";

/** Gives a function that runs a verb, and gives its result with the queries that it made. */
function queryLog({ hub, sql }) {
  const queries = [];
  hub.db = drizzle(sql, { casing: "snake_case", logger: { logQuery: (query) => queries.push(query) } });
  return async (run) => {
    queries.length = 0;
    return { result: await run(), queries: [...queries] };
  };
}

test("a collection is worked out once for all readers, and again after it changes", async () => {
  const world = await aTeam();
  const { release, reader, reviewer } = world;
  await release(skillNamed("lint"));
  await world.runJobs();
  const logged = queryLog(world);
  const namesFor = async (person) =>
    (await person.does(describeDelivered, ALL)).entries.map(({ name }) => name);
  const readsBundles = ({ queries }) => queries.filter((query) => query.includes('from "bundles"')).length;

  expect(readsBundles(await logged(() => namesFor(reader)))).toBeGreaterThan(0);
  await (await addTeam(world, "other")).release(skillNamed("unrelated"));
  expect(readsBundles(await logged(() => namesFor(reviewer)))).toBe(0);
  await release(skillNamed("test"));
  expect(await namesFor(reader)).toEqual(["lint", "test"]);
});

test("more collections take no more queries to find what waits for approval, or who serves a package", async () => {
  const world = await aTeam();
  const lint = await world.release(skillNamed("lint"));
  await world.reviewer.does(changePackage, lint, { visibility: "hub" });
  const { owner } = await addTeam(world, "strict");
  await owner.does(changeTeamPolicy, "strict", { approvals: 2 });
  const [{ id }] = await world.sql`select id from packages`;
  const logged = queryLog(world);
  async function withCollections(...names) {
    for (const name of names)
      await owner.does(setEntry, await owner.does(createCollection, { team: "strict", name }), lint, {});
    return logged(() =>
      Promise.all([owner.does(listEndorsementsNeeded), world.admin.does(collectionsServing, [id])]),
    );
  }

  const few = await withCollections("a");
  const more = await withCollections("b", "c");
  expect(more.result).toMatchObject([
    [{ name: "lint", forTeam: "strict", collections: ["a", "b", "c"] }],
    [{ version: "0.1.0", collection: ALL }],
  ]);
  expect(more.queries).toHaveLength(few.queries.length);
});

test("a package's outline counts the versions that each person may see, and reads no history", async () => {
  const world = await aTeam();
  const lint = await world.release(skillNamed("lint"));
  for (const body of ["2", "3"]) await world.publisher.submit("acme", skillNamed("lint", { body }));
  const logged = queryLog(world);
  for (const [person, count] of [
    [world.reader, 1],
    [world.publisher, 3],
    [world.reviewer, 3],
  ]) {
    const { result, queries } = await logged(() => person.does(getPackageOutline, lint));
    expect(result).toMatchObject({ versionCount: count, latest: "0.1.0", wasApproved: true });
    expect(queries.join()).not.toContain("release_notes");
    expect(await person.does(listVersionNumbers, lint)).toHaveLength(count);
    expect(await person.does(getVersionRecords, lint, ["0.1.0", "0.1.2"])).toHaveLength(Math.min(count, 2));
  }
});

test("a recall reads the package's history no more often for more versions", async () => {
  const world = await aTeam();
  for (const body of ["1", "2", "3", "4"]) await world.publisher.submit("acme", skillNamed("lint", { body }));
  const logged = queryLog(world);
  async function historyReads(range) {
    const { queries } = await logged(() =>
      world.reviewer.does(recallVersions, { team: "acme", name: "lint" }, { range, reason: "Bad." }),
    );
    return queries.filter((query) => query.endsWith('order by "versions"."sequence"')).length;
  }
  const forOne = await historyReads("0.1.0");
  expect(forOne).toBeGreaterThan(0);
  expect(await historyReads("*")).toBe(forOne);
});
