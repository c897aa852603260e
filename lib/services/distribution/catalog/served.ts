import { and, eq, gt, inArray, isNull, or, sql } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { servedNames } from "@/db/schema/collections";
import { bundles, packages, versions } from "@/db/schema/packages";
import { Turns } from "@/lib/core/turns";
import { ownContext } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { lockCollectionRow } from "../find-collection";

/** Some clients keep loading what left the catalog, so a withdrawn name stays this long, emptied. */
const WITHDRAWN_DAYS = 180;

/** One list of names that a collection offers. */
export type CatalogListing = Pick<typeof servedNames.$inferSelect, "collectionId" | "target" | "kind">;

/** The names that are served, or were withdrawn recently enough to be served empty. */
const stillListed = or(
  isNull(servedNames.withdrawnAt),
  gt(servedNames.withdrawnAt, sql`now() - make_interval(days => ${WITHDRAWN_DAYS})`),
);

function inListing({ collectionId, target, kind }: CatalogListing) {
  return and(
    eq(servedNames.collectionId, collectionId),
    eq(servedNames.target, target),
    eq(servedNames.kind, kind),
  );
}

/** The names that a collection still lists, with the package and version that each last stood for. */
export function listedNames(db: Queryable, where: ReturnType<typeof and>) {
  return db
    .select({
      name: servedNames.name,
      kind: servedNames.kind,
      target: servedNames.target,
      withdrawnAt: servedNames.withdrawnAt,
      version: versions.version,
      pkg: {
        id: packages.id,
        teamId: packages.teamId,
        team: teams.slug,
        name: packages.name,
        visibility: packages.visibility,
        sharedWith: packages.sharedWith,
      },
    })
    .from(servedNames)
    .innerJoin(bundles, eq(bundles.id, servedNames.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(where, stillListed))
    .orderBy(servedNames.name);
}

export type ListedName = Awaited<ReturnType<typeof listedNames>>[number];

/** The ids of the packages that the target was last offered with their content. */
export async function packagesServed(db: Queryable, collectionId: string, target: string) {
  const names = await listedNames(
    db,
    and(
      eq(servedNames.collectionId, collectionId),
      eq(servedNames.target, target),
      isNull(servedNames.withdrawnAt),
    ),
  );
  return new Set(names.map(({ pkg }) => pkg.id));
}

/** A write may wait for a lock that a page holds. Those that wait must leave delivery connections to read with. */
const writing = new Turns(2);

/**
 * Records what is about to be offered, as bundle ids by name, and returns the names that are withdrawn.
 * `addedNames` says that it logged a change to the collection.
 * It runs before a catalog is sent, so whatever a client may hold can later be taken back.
 */
export async function recordServed(
  hub: Hub,
  listing: CatalogListing,
  offered: ReadonlyMap<string, string>,
): Promise<{ withdrawn: ListedName[]; addedNames: boolean }> {
  const { name, bundleId, withdrawnAt } = servedNames;
  const rows = await hub.db
    .select({ name, bundleId, withdrawnAt })
    .from(servedNames)
    .where(and(inListing(listing), stillListed));
  const known = new Map(rows.map((row) => [row.name, row]));
  const gone = rows.filter((row) => !offered.has(row.name));
  const leaving = gone.filter((row) => !row.withdrawnAt).map((row) => row.name);
  const arriving = [...offered].filter(
    ([n, id]) => known.get(n)?.bundleId !== id || known.get(n)?.withdrawnAt,
  );

  const addedNames = arriving.some(([n]) => !known.has(n));

  const write = async (tx: EventTransaction) => {
    await lockCollectionRow(tx, listing.collectionId);
    for (const batch of batchesOf(arriving)) {
      await tx
        .insert(servedNames)
        .values(batch.map(([name, bundleId]) => ({ ...listing, name, bundleId })))
        .onConflictDoUpdate({
          target: [servedNames.collectionId, servedNames.target, servedNames.kind, name],
          set: { bundleId: sql`excluded.bundle_id`, withdrawnAt: null },
        });
    }
    await tx
      .update(servedNames)
      .set({ withdrawnAt: sql`now()` })
      .where(and(inListing(listing), inArray(name, leaving)));
    if (addedNames)
      await tx.record("catalog.name_added", { id: listing.collectionId, label: listing.target });
  };
  if (arriving.length + leaving.length > 0) await writing.take(() => inTransaction(ownContext(hub), write));

  if (gone.length === 0) return { withdrawn: [], addedNames };
  const goneNames = gone.map((row) => row.name);
  return {
    withdrawn: await listedNames(hub.db, and(inListing(listing), inArray(name, goneNames))),
    addedNames,
  };
}
