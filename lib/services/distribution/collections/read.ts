import { searchPackages } from "@/lib/services/operations/search/search";
import { labelOf } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { seesEntry } from "./audience";
import { entriesOf } from "./entries";
import { type CollectionRef, findCollection, readersMaySee } from "./find";
import { refuseIfAutomatic, summaryOf } from "./record";

/** A collection and what it asks for. Unlike `describeCollection`, it renders nothing. */
export async function getCollection(ctx: Context, ref: CollectionRef) {
  const collection = await findCollection(ctx.hub.db, ctx.actor, ref, "collection.read");
  const entries = (await entriesOf(ctx.hub.db, collection))
    .filter(({ pkg }) => seesEntry(ctx.actor, collection, pkg))
    .map(({ pkg: { team, name }, selector }) => ({ team, name, selector }));
  return { ...summaryOf(ctx, collection), entries };
}

export type CollectionRecord = Awaited<ReturnType<typeof getCollection>>;

/** As `getCollection`, for whoever may change it. */
export async function openCollection(ctx: Context, ref: CollectionRef): Promise<CollectionRecord> {
  await findCollection(ctx.hub.db, ctx.actor, ref, "collection.edit");
  return getCollection(ctx, ref);
}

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
      fits: readersMaySee(audience, { teamId: pkg.team, visibility: pkg.visibility }),
    })),
    nextCursor,
  };
}
