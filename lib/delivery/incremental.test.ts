import { drizzle } from "drizzle-orm/postgres-js";
import { expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { removeEntry, setEntry } from "@/lib/services/distribution/collections/edit";
import { changePackage } from "@/lib/services/packages/change";
import { aServedTeam, clientOf, pluginNamed, replicaOf, serveDelivery } from "@/test/delivery";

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

test("after one package changes, only its rows are fetched again", async () => {
  const world = await aServedTeam();
  await world.release(pluginNamed("still", { a: "Unchanged." }));
  await world.release(pluginNamed("moving", { b: "Before." }));
  const queries = [];
  const logger = { logQuery: (query, params) => queries.push({ query, params }) };
  const db = drizzle(world.sql, { casing: "snake_case", logger });
  const { origin } = await serveDelivery(replicaOf(world.hub, { db, signals: world.hub.signals }));
  const client = clientOf(`${origin}/k/${world.client.key.key}`);
  await catalogsOf(client);
  await catalogsOf(client);

  await world.reviewer.does(changePackage, { team: "acme", name: "moving" }, { deprecation: "Use another." });
  queries.length = 0;
  await catalogsOf(client);
  const fetches = queries.filter(({ query }) => query.includes('as "stamp"') && !query.includes("as stamps"));
  const [{ id }] = await world.sql`select id from packages where name = 'moving'`;
  expect(fetches.map(({ params }) => params.at(-1))).toEqual([[id]]);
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
