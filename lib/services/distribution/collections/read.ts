import { can } from "@/lib/core/access/permissions";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { collectionResource, collectionWithId, findCollection } from "../find-collection";
import { entriesOf } from "../gate/entries";
import { seesEntry } from "./audience";
import { summaryOf } from "./record";

/** A collection and what it asks for. Unlike `describeCollection`, it renders nothing. */
export async function getCollection(ctx: Context, ref: CollectionRef) {
  const collection = await findCollection(ctx.hub.db, ctx.actor, ref, "collection.read");
  const entries = (await entriesOf(ctx.hub.db, collection))
    .filter(({ pkg }) => seesEntry(ctx.actor, collection, pkg))
    .map(({ pkg: { team, name }, selector }) => ({ team, name, selector }));
  const original = collection.copiedFrom && (await collectionWithId(ctx.hub.db, collection.copiedFrom));
  const copiedFrom =
    original && can(ctx.actor, "collection.read", collectionResource(original)) ? labelOf(original) : null;
  return { ...summaryOf(ctx, collection), entries, copiedFrom };
}

export type CollectionRecord = Awaited<ReturnType<typeof getCollection>>;

/** As `getCollection`, for whoever may change it. */
export async function openCollection(ctx: Context, ref: CollectionRef): Promise<CollectionRecord> {
  await findCollection(ctx.hub.db, ctx.actor, ref, "collection.edit");
  return getCollection(ctx, ref);
}
