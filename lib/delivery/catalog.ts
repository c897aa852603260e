import pMap from "p-map";
import type { TreeFile } from "@/lib/core/files/tree";
import { deliverablesFor } from "@/lib/services/distribution/catalog/deliverables";
import type { Collection } from "@/lib/services/distribution/find-collection";
import { resolveCollection } from "@/lib/services/distribution/gate/versions";
import type { RowCache, Sized } from "@/lib/services/distribution/row-cache";
import type { Hub } from "@/lib/services/platform/hub";
import type { Caches } from "./caches";
import type { Cache } from "./lru";

/** How many plugins or skills one request reads from storage at a time. */
export const READ_CONCURRENCY = 4;
const MAX_DESCRIPTION = 1024;
/** About what a package takes with its version, and a deliverable with its bundle, besides their descriptions. */
const ENTRY_BYTES = 900;
const DELIVERABLE_BYTES = 900;

/** A collection as it stands between two changes. */
export interface Catalog {
  readonly hub: Hub;
  readonly caches: Caches;
  readonly collection: Collection;
  /** Outlives the catalog, so that the next one reads only the rows that have changed. */
  readonly rowCache: RowCache;
  /** What `perCatalog` keeps, for every catalog until the next change. */
  readonly derived: Cache<Sized>;
}

export function catalogOf(hub: Hub, caches: Caches, derived: Cache<Sized>, collection: Collection): Catalog {
  const rowCache: RowCache = {
    peek: (topic) => caches.rows.peek(`${collection.id} ${topic}`),
    put: (topic, page) => caches.rows.put(`${collection.id} ${topic}`, page),
  };
  return { hub, caches, collection, rowCache, derived };
}

/** Files that are read only when what is built from them is not cached. */
export interface LazyFiles {
  /** Equal keys mean equal files. */
  readonly key: string;
  files(): Promise<readonly TreeFile[]>;
}

/** Reads the files at most once, for a caller that fills several caches. Drop the result soon: it holds them. */
export function readingOnce(content: LazyFiles): LazyFiles {
  let files: Promise<readonly TreeFile[]> | undefined;
  return { key: content.key, files: () => (files ??= content.files()) };
}

let derivations = 0;

/** Makes `derive` run once for each catalog and arguments, for as long as there is room for its result. */
export function perCatalog<Args extends string[], T>(
  derive: (catalog: Catalog, ...args: Args) => Promise<T>,
  bytesOf: (result: T) => number,
) {
  const derivation = derivations++;
  return async (catalog: Catalog, ...args: Args): Promise<T> => {
    const key = `${catalog.collection.id} ${derivation} ${args.join(" ")}`;
    const kept = await catalog.derived.get(key, async () => {
      const value = await derive(catalog, ...args);
      return { value, bytes: bytesOf(value) };
    });
    return kept.value as T;
  };
}

export function sumOf<T>(items: Iterable<T>, bytesOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += bytesOf(item);
  return sum;
}

/** As `pMap`, but an item whose result is `known` costs no promise. After a change, nearly all still are. */
export async function mapCached<Item, T>(
  items: readonly Item[],
  known: (item: Item) => T | undefined,
  build: (item: Item) => T | Promise<T>,
): Promise<T[]> {
  const results = items.map(known);
  const missing = [...items.entries()].filter(([index]) => results[index] === undefined);
  const fill = async ([index, item]: [number, Item]) => {
    results[index] = await build(item);
  };
  await pMap(missing, fill, { concurrency: READ_CONCURRENCY });
  return results as T[];
}

export const resolvedOf = perCatalog(
  ({ hub, collection, rowCache }) => resolveCollection(hub.db, collection, { rowCache }),
  (entries) => sumOf(entries, ({ pkg }) => ENTRY_BYTES + pkg.description.length),
);

export const deliverablesOf = perCatalog(
  async (catalog, target: string) =>
    deliverablesFor(catalog.hub, catalog.collection, await resolvedOf(catalog), target, catalog.rowCache),
  ({ deliverables, withheld }) =>
    withheld.length * DELIVERABLE_BYTES +
    sumOf(
      deliverables,
      ({ bundle }) => DELIVERABLE_BYTES + sumOf(bundle.skills, (skill) => skill.description.length),
    ),
);

/** Some clients discard a whole index over one description that is empty or too long. */
export function listedDescription({ name, description }: { name: string; description: string }): string {
  return (description.trim() || name).slice(0, MAX_DESCRIPTION).toWellFormed();
}
