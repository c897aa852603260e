import { once } from "node:events";
import pMap from "p-map";
import { AppError } from "@/lib/core/errors";
import type { TreeFile } from "@/lib/core/files/tree";
import { deliverablesFor } from "@/lib/services/distribution/catalog/deliverables";
import {
  type CatalogListing,
  packagesServed,
  recordServed,
} from "@/lib/services/distribution/catalog/served";
import { concernsOfCollection } from "@/lib/services/distribution/collections/last-change";
import { type Collection, collectionWithId } from "@/lib/services/distribution/find-collection";
import type { MissingBundles } from "@/lib/services/distribution/gate/bundles";
import { resolveCollection } from "@/lib/services/distribution/gate/collection";
import type { Hub } from "@/lib/services/platform/hub";
import type { BuildQueue } from "./build-queue";
import type { Caches, Read } from "./cache";
import type { Reading } from "./cache/freshness";
import { type CacheName, kindIn, RECORD_BYTES } from "./cache/memory";
import type { Rendering, Renderings } from "./renderings";

/** How many plugins or skills one request reads from storage at a time. */
export const READ_CONCURRENCY = 4;
const MAX_DESCRIPTION = 1024;

/** What every catalog works with. */
export interface DeliveryParts {
  readonly hub: Hub;
  readonly caches: Caches;
  readonly renderings: Renderings;
  readonly queue: BuildQueue;
}

/** A collection as it stands between two changes that concern it. */
export interface Catalog extends DeliveryParts {
  readonly collection: Collection;
  readonly reading: Reading;
  /** Higher in each later catalog. */
  readonly edition: number;
  /** It has read its packages, or taken over what an earlier catalog made of them. */
  hasContent?: true;
}

/** Most of it is the list of the packages that concern it. */
const CATALOGS = kindIn<Read<Catalog>>("catalogs", () => 12 * RECORD_BYTES);
let editions = 0;

export const noCollection = () => new AppError("not_found", "not_found", "There is no such collection.");

/** The catalog that was made last, if it is still in memory. It may be out of date. */
export function keptCatalog({ caches }: DeliveryParts, id: string): Catalog | undefined {
  return caches.memory.peek(CATALOGS, id)?.value;
}

/** Whether it is the newest catalog, and lacks some changes, all of which can wait. */
export function isBehind(catalog: Catalog): boolean {
  const { collection, reading } = catalog;
  return !reading.holds() && keptCatalog(catalog, collection.id) === catalog && reading.canWait();
}

/** While other catalogs wait to be built, answering from one that is behind is better than making all wait. */
export function mayServe(catalog: Catalog): boolean {
  return catalog.reading.holds() || (isBehind(catalog) && catalog.queue.isBusy());
}

/** For when the catalog cannot give what is asked. The request is then answered again, from a new one. */
export function dropIfBehind(catalog: Catalog): boolean {
  if (!isBehind(catalog)) return false;
  catalog.caches.memory.delete(CATALOGS, catalog.collection.id);
  return true;
}

/** The collection as it is to be served now. It checks no access. */
export async function catalogWithId(parts: DeliveryParts, id: string): Promise<Catalog> {
  const kept = keptCatalog(parts, id);
  if (kept && mayServe(kept)) return kept;
  const { value } = await parts.caches.read(CATALOGS, id, async (reading) => {
    const collection = await collectionWithId(parts.hub.db, id);
    if (!collection) throw noCollection();
    reading.dependOn(concernsOfCollection(collection));
    return { ...parts, collection, reading, edition: ++editions };
  });
  return value;
}

/** Files that are read only when what is built from them is not cached. */
export interface LazyFiles {
  /** Equal keys mean equal files. */
  readonly key: string;
  /** Without it, they are taken to be large. */
  readonly size?: number;
  files(): Promise<readonly TreeFile[]>;
}

/** Reads the files at most once, for a caller that fills several caches. Drop the result soon: it holds them. */
export function readingOnce(content: LazyFiles): LazyFiles {
  let files: Promise<readonly TreeFile[]> | undefined;
  return { key: content.key, files: () => (files ??= content.files()) };
}

export const keyIn = ({ collection }: Catalog, args: readonly string[]) =>
  `${collection.id} ${args.join(" ")}`;

/** Makes `derive` run once for each catalog and arguments, for as long as there is room for its result. */
export function perCatalog<Args extends string[], T>(
  cache: CacheName,
  derive: (catalog: Catalog, ...args: Args) => Promise<T>,
  bytesOf: (result: T) => number,
) {
  const kind = kindIn(cache, bytesOf);
  const get = async (catalog: Catalog, ...args: Args): Promise<T> =>
    catalog.caches.memory.get(kind, keyIn(catalog, args), () => derive(catalog, ...args), catalog.edition);
  const ifInMemory = (catalog: Catalog, ...args: Args) =>
    catalog.caches.memory.peek(kind, keyIn(catalog, args), catalog.edition);
  return Object.assign(get, { ifInMemory });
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

/** Everything that is served starts here, so the catalog learns here which packages concern it. */
export const resolvedOf = perCatalog(
  "answers",
  async (catalog) => {
    const { hub, caches, collection, reading } = catalog;
    // What is read now would not fit the answers that it has given.
    if (catalog.hasContent) dropIfBehind(catalog);
    catalog.hasContent = true;
    const shared: Caches["sharedRows"] = (topic, wanted, load) => {
      reading.dependOn(wanted.map(({ packageId }) => packageId));
      return caches.sharedRows(topic, wanted, load);
    };
    const entries = await resolveCollection(hub.db, collection, {
      shared,
      dependOn: (concerns) => reading.dependOn(concerns),
    });
    reading.dependOn(entries.map(({ pkg }) => pkg.id));
    return entries;
  },
  (entries) => entries.length * RECORD_BYTES,
);

/** A package whose rendering is slow keeps what it was last served, and the catalog is built again when that is done. */
async function listDeliverables(catalog: Catalog, target: string) {
  const { hub, caches, collection, renderings } = catalog;
  const entries = await resolvedOf(catalog);
  const shared = caches.sharedRows;
  const overdue: Rendering[] = [];
  const patience = new AbortController();
  const outOfPatience = once(patience.signal, "abort").then(() => undefined);
  async function schedule(missing: MissingBundles) {
    const rendering = renderings.start(missing);
    // After one slow package, the catalog waits for no other.
    const failures = await Promise.race([rendering.inTime, outOfPatience]);
    if (!failures) {
      overdue.push(rendering);
      patience.abort();
    }
    return failures;
  }
  const deliveries = await deliverablesFor(hub, collection, entries, target, { shared, schedule });
  if (overdue.length === 0) return deliveries;

  // With nothing to keep, the package would be emptied on people's machines. That is worse than a wait.
  const served = await packagesServed(hub.db, collection.id, target);
  if (deliveries.withheld.some(({ pkg, keeps }) => !keeps && served.has(pkg.id))) {
    const patiently = (missing: MissingBundles) => renderings.start(missing).done;
    return deliverablesFor(hub, collection, entries, target, { shared, schedule: patiently });
  }
  const buildAgain = () => caches.freshness.note([collection.id]);
  for (const { done } of overdue) done.then(buildAgain, buildAgain);
  return deliveries;
}

export const deliverablesOf = perCatalog(
  "answers",
  listDeliverables,
  ({ deliverables, withheld }) => (deliverables.length + withheld.length) * RECORD_BYTES,
);

/** Records the bundle ids that are about to be offered, by name, and gives the names that are withdrawn. */
export async function recordOffer(
  { hub, collection, reading }: Catalog,
  listing: Omit<CatalogListing, "collectionId">,
  offered: ReadonlyMap<string, string>,
) {
  const { withdrawn, addedNames } = await recordServed(
    hub,
    { ...listing, collectionId: collection.id },
    offered,
  );
  // Otherwise each target's first pull would have all the others built again.
  if (addedNames) reading.madeChangeTo(collection.id);
  return withdrawn;
}

/** Some clients discard a whole index over one description that is empty or too long. */
export function listedDescription({ name, description }: { name: string; description: string }): string {
  return (description.trim() || name).slice(0, MAX_DESCRIPTION).toWellFormed();
}
