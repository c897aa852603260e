import { and, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { collectionEntries, collections } from "@/db/schema/collections";
import { packages, versions } from "@/db/schema/packages";
import { LIST_COLLECTIONS } from "@/lib/api/calls/collections";
import type { Actor } from "@/lib/core/access/permissions";
import { teamNamed } from "@/lib/services/identity/find-team";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import { linkedPackages } from "@/lib/services/packages/dependencies/graph";
import type { Package } from "@/lib/services/packages/find";
import { inTeamsWithRole } from "@/lib/services/packages/visible";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { type Collection, selectCollections } from "../find-collection";
import { type CollectionSummary, summaryOf } from "./record";

/** `collection.read` as a condition on `collections`, for the lists of a caller who is signed in. */
export function visibleCollections(actor: Actor): SQL | undefined {
  return or(
    inTeamsWithRole(actor, "reader", collections.teamId),
    inArray(collections.visibility, ["hub", "public"]),
  );
}

export async function listCollections(
  ctx: Context,
  raw: unknown = {},
): Promise<{ items: CollectionSummary[] }> {
  authorize(ctx.actor, "account.read");
  const { team } = parseInput(LIST_COLLECTIONS.query, raw);
  const where = and(visibleCollections(ctx.actor), team ? teamNamed(team) : undefined);
  return { items: (await selectCollections(ctx.hub.db, where)).map((each) => summaryOf(ctx, each)) };
}

/** Holds for a collection that asks for a package of which some version has dependencies. */
export const asksForDependents = sql`exists (
  select from ${versions} v join ${packages} p on p.id = v.package_id
  where v.dependency_count > 0 and (
    (${collections}.name = ${ALL} and ${collections}.team_id = any(p.shared_with || p.team_id))
    or p.id in (select package_id from ${collectionEntries} where collection_id = ${collections}.id)))`;

/**
 * The collections, of those that a signed-in actor may read, that ask for the package or for one that dependencies
 * tie to it.
 */
export async function collectionsHolding(db: Queryable, actor: Actor, pkg: Package): Promise<Collection[]> {
  const linked = await linkedPackages(db, pkg.id);
  const withEntry = db
    .select({ id: collectionEntries.collectionId })
    .from(collectionEntries)
    .where(among(collectionEntries.packageId, linked));
  const theirTeams = db
    .select({ id: sql`unnest(${packages.sharedWith} || ${packages.teamId})` })
    .from(packages)
    .where(among(packages.id, linked));
  const isTeamsOwn = and(inArray(collections.teamId, theirTeams), eq(collections.name, ALL));
  return selectCollections(
    db,
    and(visibleCollections(actor), or(isTeamsOwn, inArray(collections.id, withEntry))),
  );
}
