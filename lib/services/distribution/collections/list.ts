import { and, eq, inArray, or, type SQL } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { collectionEntries, collections } from "@/db/schema/collections";
import { LIST_COLLECTIONS } from "@/lib/api/calls/collections";
import type { Actor } from "@/lib/core/access/permissions";
import { ALL } from "@/lib/services/identity/teams/collection-names";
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
  const where = and(visibleCollections(ctx.actor), team ? eq(teams.slug, team) : undefined);
  return { items: (await selectCollections(ctx.hub.db, where)).map((each) => summaryOf(ctx, each)) };
}

/** The collections, of those that a signed-in actor may read, that ask for the package. */
export function collectionsHolding(db: Queryable, actor: Actor, pkg: Package): Promise<Collection[]> {
  const withEntry = db
    .select({ id: collectionEntries.collectionId })
    .from(collectionEntries)
    .where(eq(collectionEntries.packageId, pkg.id));
  const isTeamsOwn = and(eq(collections.teamId, pkg.teamId), eq(collections.name, ALL));
  return selectCollections(
    db,
    and(visibleCollections(actor), or(isTeamsOwn, inArray(collections.id, withEntry))),
  );
}
