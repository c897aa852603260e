import { refuseIfAutomatic } from "@/lib/services/distribution/collections/record";
import { findCollection, readersMaySee } from "@/lib/services/distribution/find-collection";
import { entriesOf } from "@/lib/services/distribution/gate/entries";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { searchPackages } from "./search";
/** Approved packages that match, each with its entry if it has one, and whether every reader may see it. */
export async function searchForCollection(
  ctx: Context,
  ref: CollectionRef,
  query: { q?: string; cursor?: string },
) {
  const collection = await findCollection(ctx.hub.db, ctx.actor, ref, "collection.edit");
  refuseIfAutomatic(collection);
  const entries = await entriesOf(ctx.hub.db, collection);
  const selectors = new Map(entries.map(({ pkg, selector }) => [labelOf(pkg), selector]));
  const { items, nextCursor } = await searchPackages(ctx, { ...query, approved: "1", limit: 20 });
  // Results name their team, and a name tells teams apart as well as an id does.
  const audience = { teamId: collection.team, visibility: collection.visibility };
  return {
    items: items.map((pkg) => ({
      ...pkg,
      selector: selectors.get(labelOf(pkg)) ?? null,
      fits: readersMaySee(audience, { teamId: pkg.team, visibility: pkg.visibility, sharedWith: [] }),
    })),
    nextCursor,
  };
}
