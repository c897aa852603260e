import { rm } from "node:fs/promises";
import { drizzle } from "drizzle-orm/postgres-js";
import { expect, onTestFinished, test, vi } from "vitest";
import { copyCollection, createCollection } from "@/lib/services/distribution/collections/create";
import { removeEntry, setEntry } from "@/lib/services/distribution/collections/edit";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, aServedTeam, clientOf, pluginNamed, replicaOf, serveDelivery } from "@/test/delivery";
import { addTeam } from "@/test/hub";
import { BuildQueue } from "./build-queue";

const CATALOGS = [
  "skills/index.json",
  ".well-known/agent-skills/index.json",
  "marketplace.json",
  "git/claude.git/info/refs?service=git-upload-pack",
];

async function catalogsOf(client, paths = CATALOGS) {
  const texts = [];
  for (const path of paths) texts.push((await client.text(path)).replaceAll(/http:\/\/[^/]+/g, ""));
  return texts.join("\n");
}

test("after each kind of change, a hub that remembers answers as one that has just started", async () => {
  const world = await aServedTeam();
  const { reviewer, hub } = world;
  const picks = { team: "acme", name: "picks" };
  const [still, moving] = ["still", "moving"].map((name) => ({ team: "acme", name }));
  await world.release(pluginNamed("still", { a: "Unchanged." }));
  const first = await world.release(pluginNamed("moving", { b: "First." }));
  await reviewer.does(createCollection, picks);
  await reviewer.does(setEntry, picks, still, {});
  const client = await world.subscribe(world.reader, picks);
  const changes = {
    "an entry is added": () => reviewer.does(setEntry, picks, moving, {}),
    "a version is approved": () => world.release(pluginNamed("moving", { b: "Second.", c: "New." })),
    "the entry is pinned": () => reviewer.does(setEntry, picks, moving, { pin: first.version }),
    "the pinned version is revoked": () => reviewer.revoke(first),
    "the entry gets a range": () => reviewer.does(setEntry, picks, moving, { range: ">=0.1.0" }),
    "an entry is removed": () => reviewer.does(removeEntry, picks, still),
  };

  let before = await catalogsOf(client);
  for (const [what, change] of Object.entries(changes)) {
    await change();
    const after = await catalogsOf(client);
    const started = await serveDelivery(replicaOf(hub));
    expect(after, what).not.toBe(before);
    expect(after, what).toBe(await catalogsOf(clientOf(`${started.origin}/k/${client.key.key}`)));
    before = after;
  }
});

test("in a rush an approval waits for the catalog's turn, and a recall or a removal does not", async () => {
  const world = await aServedTeam();
  const { reviewer } = world;
  const lint = await world.release(pluginNamed("lint", { a: "First." }));
  const bad = await world.release(pluginNamed("bad", { b: "Text." }));
  const picks = await reviewer.does(copyCollection, ALL, { name: "picks" });
  const client = await world.subscribe(world.reader, picks);
  const isBusy = vi.spyOn(BuildQueue.prototype, "isBusy").mockReturnValue(true);
  onTestFinished(() => isBusy.mockRestore());
  const before = await catalogsOf(client);
  const served = () => client.text("skills/a/SKILL.md");

  await world.release(pluginNamed("lint", { a: "Second." }));
  expect(await catalogsOf(client)).toBe(before);
  expect(await served()).toContain("First.");
  expect((await client.clone("claude")).files).toContain("plugins/bad/skills/b/SKILL.md");
  isBusy.mockReturnValue(false);
  expect(await served()).toContain("Second.");

  isBusy.mockReturnValue(true);
  await catalogsOf(client);
  await world.release(pluginNamed("lint", { a: "Third." }));
  await reviewer.revoke(bad);
  expect(await client.skillNames()).toEqual(["a"]);
  expect(await served()).toContain("Third.");
  await reviewer.does(removeEntry, picks, lint);
  expect(await client.skillNames()).toEqual([]);
});

test("a replica that is behind catches up when it is asked for what another has named", async () => {
  const world = await aServedTeam();
  await world.release(pluginNamed("lint", { a: "First." }));
  await catalogsOf(world.client);
  const behind = (await aWatchedReplica(world)).clientFor(world.client);
  const isBusy = vi.spyOn(BuildQueue.prototype, "isBusy");
  onTestFinished(() => isBusy.mockRestore());
  /** Gives what a replica that is not behind answers for the path. */
  async function afterApproval(text, path) {
    const before = await catalogsOf(behind);
    await world.release(pluginNamed("lint", { a: text }));
    isBusy.mockReturnValue(false);
    const answer = await world.client.text(path);
    isBusy.mockReturnValue(true);
    expect(await catalogsOf(behind)).toBe(before);
    return answer;
  }

  const { url } = JSON.parse(await afterApproval("Second.", "marketplace.json")).plugins[0].source;
  expect(await behind.status(url.slice(url.indexOf("bundles/")))).toBe(200);
  const [head] = /[0-9a-f]{40}(?= HEAD)/.exec(await afterApproval("Third.", CATALOGS[3]));
  const body = `0032want ${head}\n00000009done\n`;
  const pack = await fetch(`${behind.base}/git/claude.git/git-upload-pack`, { method: "POST", body });
  expect(await pack.text()).toContain("PACK");
});

/** A replica that hears of changes at once. `queriesOf` gives the queries that it makes for some requests. */
async function aWatchedReplica(world, options?) {
  const queries = [];
  const logger = { logQuery: (query, params) => queries.push(`${query} ${params.flat()}`) };
  const db = drizzle(world.sql, { casing: "snake_case", logger });
  const { origin, cacheFolder } = await serveDelivery(
    replicaOf(world.hub, { db, signals: world.hub.signals }),
    {},
    options,
  );
  return {
    cacheFolder,
    clientFor: ({ key }) => clientOf(`${origin}/k/${key.key}`),
    async queriesOf(client, paths = CATALOGS) {
      queries.length = 0;
      await catalogsOf(client, paths);
      return queries.filter((query) => !/change_log|json_to_recordset|pg_advisory_xact_lock/.test(query));
    },
  };
}

test("a change costs nothing where it is of no concern, and collections share what was read", async () => {
  const world = await aServedTeam();
  const { reviewer, reader, sql } = world;
  const other = await addTeam(world, "other");
  await world.release(pluginNamed("still", { a: "Unchanged." }));
  await world.release(pluginNamed("moving", { b: "Before." }));
  const copy = await reviewer.does(copyCollection, ALL, { name: "copy" });
  const { clientFor, queriesOf } = await aWatchedReplica(world);
  const [all, ofCopy] = [clientFor(world.client), clientFor(await world.subscribe(reader, copy))];
  for (const client of [all, ofCopy]) await catalogsOf(client);

  await other.release(pluginNamed("elsewhere", { c: "Text." }));
  await reviewer.does(createCollection, { team: "acme", name: "third" });
  const spare = await world.subscribe(reader, ALL);
  await inTransaction(world.anonymous, (tx) => tx.record("person.connected", { ...other.reader, name: "" }));
  expect(await queriesOf(all)).toEqual([]);

  await reader.does(revokeKey, { ...ALL, id: spare.key.id });
  expect(await queriesOf(all)).toEqual([]);

  await reviewer.does(changePackage, { team: "acme", name: "moving" }, { deprecation: "Use another." });
  const [moving, still] = (await sql`select id from packages where name <> 'elsewhere' order by name`).map(
    ({ id }) => id,
  );
  const first = (await queriesOf(all)).join();
  expect([first.includes(moving), first.includes(still)]).toEqual([true, false]);
  expect((await queriesOf(ofCopy)).join()).not.toContain(moving);

  // An event that does not say what it concerns makes everything be read again.
  await inTransaction(world.anonymous, (tx) => tx.record("bundle.repacked", null));
  expect((await queriesOf(all)).join()).toContain(still);
});

test("what starting harnesses ask for comes back from disk, and not from the database, when memory is short", async () => {
  const world = await aServedTeam();
  const skills = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`skill-${at}`, `Text ${at}.`]));
  await world.release(pluginNamed("many", skills));
  await world.sql`update teams set count_uses = true`;
  const memoryBytes = 150_000;
  const { clientFor, queriesOf, cacheFolder } = await aWatchedReplica(world, { caches: { memoryBytes } });
  const clients = [];
  for (const name of ["one", "two", "three", "four"]) {
    const copy = await world.reviewer.does(copyCollection, ALL, { name });
    clients.push(clientFor(await world.subscribe(world.reader, copy)));
  }
  const readAll = async () => {
    const texts = [];
    for (const client of clients) texts.push(await catalogsOf(client, [...CATALOGS, "uses/skills.json"]));
    return texts;
  };
  const before = await readAll();
  expect(before.join().length).toBeGreaterThan(memoryBytes);

  for (const [at, client] of clients.entries()) {
    const paths = [...CATALOGS, "uses/skills.json", `skills/skill-${at}/SKILL.md`];
    expect(await queriesOf(client, paths)).toEqual([]);
    expect(await client.text(`skills/skill-${at}/SKILL.md`)).toContain(`Text ${at}.`);
  }
  expect(await readAll()).toEqual(before);
  await rm(cacheFolder, { recursive: true });
  expect(await readAll()).toEqual(before);
  expect(await clients[0].text("skills/skill-99/SKILL.md")).toContain("Text 99.");
});

test("a catalog that has left memory is not built again, until a change concerns it", async () => {
  const world = await aServedTeam();
  const other = await addTeam(world, "other");
  await world.release(pluginNamed("lint", { a: "First." }));
  await world.sql`update teams set count_uses = true`;
  const paths = [...CATALOGS, "uses/skills.json", "skills/a/SKILL.md"];
  // The first pull of each kind allots names, which is a change.
  await catalogsOf(world.client, paths);
  const { clientFor, queriesOf } = await aWatchedReplica(world, { caches: { memoryBytes: 1 } });
  const client = clientFor(world.client);
  const runsTheGate = async () => (await queriesOf(client, paths)).join().includes('from "bundles"');
  expect(await runsTheGate()).toBe(true);
  await other.release(pluginNamed("elsewhere", { c: "Text." }));
  expect(await runsTheGate()).toBe(false);

  const second = await world.release(pluginNamed("lint", { a: "Second." }));
  expect(await client.text("skills/a/SKILL.md")).toContain("Second.");
  expect(await catalogsOf(client, paths)).toBe(await catalogsOf(world.client, paths));
  await world.reviewer.revoke(second);
  expect(await client.text("skills/a/SKILL.md")).toContain("First.");
  expect(await catalogsOf(client, paths)).toBe(await catalogsOf(world.client, paths));
});

test("with no room in memory or on disk, the answers are the same", async () => {
  const world = await aServedTeam();
  await world.release(pluginNamed("lint", { a: "Text." }));
  const { origin } = await serveDelivery(
    replicaOf(world.hub),
    {},
    { caches: { memoryBytes: 1, diskBytes: 1 } },
  );
  const cramped = clientOf(`${origin}/k/${world.client.key.key}`);
  expect(await catalogsOf(cramped)).toBe(await catalogsOf(world.client));
  expect((await cramped.clone("claude")).files).toContain("plugins/lint/skills/a/SKILL.md");
});

test("an answer is repeated only to a caller who may have it, and with their own links", async () => {
  const world = await aServedTeam();
  await world.release(pluginNamed("lint", { a: "Text." }));
  const other = await world.subscribe(world.reviewer, { team: "acme", name: "all" });
  for (const client of [world.client, world.client, world.client, other, other]) {
    expect(await client.skillNames()).toEqual(["a"]);
    expect((await client.json("marketplace.json")).plugins[0].source.url).toContain(client.base);
  }

  const named = (headers) => clientOf(`${world.origin}/c/acme/all`, headers).status("skills/index.json");
  expect(await named({ authorization: `Bearer ${other.key.key}` })).toBe(200);
  expect([await named({}), await named({ authorization: "Bearer wrong" })]).toEqual([401, 401]);
});
