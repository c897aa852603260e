// A company's collections and keys, and what its harnesses should get from each.
import { Agent } from "node:http";
import { gunzipSync } from "node:zlib";
import { eq, sql } from "drizzle-orm";
import pMap from "p-map";
import { batchesOf } from "@/db/batches";
import { users } from "@/db/schema/accounts";
import { collections, pullKeys } from "@/db/schema/collections";
import { newSecret, storedFormOf } from "@/lib/services/identity/credentials/secrets";
import type { HubProcess } from "@/test/hub-process";
import { ask } from "../beat";
import { ADVERTISEMENT } from "../delivery/collection";
import { inDatabase, post, TEAM } from "../hub";
import { seed } from "../records";

export const INDEX = "skills/index.json";
export const GZIP = { "accept-encoding": "gzip" };

export interface Size {
  readonly packages: number;
  readonly collections: number;
  readonly packagesEach: number;
  readonly keys: number;
}

export interface Catalog {
  /** As they are sent, compressed or not. */
  readonly index: Buffer;
  readonly refs: Buffer;
  readonly skills: readonly { name: string; files: readonly string[] }[];
}

export interface Subscriber {
  readonly key: string;
  readonly collection: string;
}

export const collectionNames = (count: number) => Array.from({ length: count }, (_, at) => `set-${at + 1}`);

/** Each collection gets another choice of the team's packages. */
export async function addCollections(hub: HubProcess, size: Size): Promise<void> {
  for (const name of collectionNames(size.collections)) await post(hub, "collections", { team: TEAM, name });
  await seed(hub, (tx) =>
    tx.execute(sql`
      insert into collection_entries (collection_id, package_id, kind, value)
      select c.id, chosen.id, 'range', '*' from collections c, lateral (
        select id from packages where team_id = c.team_id order by md5(name || c.name) limit ${size.packagesEach}
      ) chosen where c.name like 'set-%'`),
  );
}

/** The names of the collections that hold the package. */
export async function collectionsHolding(hub: HubProcess, name: string): Promise<Set<string>> {
  const rows = await inDatabase(hub, (db) =>
    db.execute<{ name: string }>(sql`
      select c.name from collections c join collection_entries e on e.collection_id = c.id
      join packages p on p.id = e.package_id where p.name = ${name}`),
  );
  return new Set(rows.map((row) => row.name));
}

/** Spreads `count` new keys evenly over these collections. */
export async function addKeys(
  hub: HubProcess,
  names: readonly string[],
  count: number,
): Promise<Subscriber[]> {
  const subscribers = Array.from({ length: count }, (_, at) => ({
    key: newSecret("key"),
    collection: names[at % names.length] ?? "",
  }));
  await seed(hub, async (tx) => {
    const ids = new Map((await tx.select().from(collections)).map(({ name, id }) => [name, id]));
    const [admin] = await tx.select().from(users).where(eq(users.isAdmin, true));
    const rows = subscribers.map(({ key, collection }) => ({
      collectionId: ids.get(collection) ?? "",
      ownerId: admin?.id ?? "",
      name: "A laptop",
      ...storedFormOf(key),
    }));
    for (const batch of batchesOf(rows)) await tx.insert(pullKeys).values(batch);
  });
  return subscribers;
}

/** Asks for each collection's index and refs once. */
export async function readCatalogs(hub: HubProcess, names: readonly string[]): Promise<Map<string, Catalog>> {
  const asking = { agent: new Agent(), headers: { ...GZIP, authorization: `Bearer ${hub.adminToken}` } };
  const read = async (name: string): Promise<[string, Catalog]> => {
    const index = await ask(`${hub.url}/c/${TEAM}/${name}/${INDEX}`, asking);
    const refs = await ask(`${hub.url}/c/${TEAM}/${name}/${ADVERTISEMENT}`, asking);
    await ask(`${hub.url}/c/${TEAM}/${name}/uses/skills.json`, asking);
    const { skills } = JSON.parse(gunzipSync(index).toString());
    return [name, { index, refs, skills }];
  };
  return new Map(await pMap(names, read, { concurrency: 2 }));
}
