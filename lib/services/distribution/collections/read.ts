import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { Context } from "@/lib/services/platform/context";
import { findCollection } from "../find-collection";
import { entriesOf } from "../gate/entries";
import { seesEntry } from "./audience";
import { summaryOf } from "./record";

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
