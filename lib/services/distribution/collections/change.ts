import { and, eq, isNull, sql } from "drizzle-orm";
import { collectionStates, collections, pullKeys } from "@/db/schema/collections";
import { mirrors } from "@/db/schema/mirrors";
import { CHANGE_COLLECTION } from "@/lib/api/calls/collections";
import { AppError } from "@/lib/core/errors";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { checkVisibilityAllowed } from "@/lib/services/platform/settings";
import { lockCollection } from "../find-collection";
import { checkWidening } from "./audience";
import { replaceEntries } from "./edit";
import { type CollectionSummary, refuseIfAutomatic, summaryOf } from "./record";

export function changeCollection(ctx: Context, ref: CollectionRef, raw: unknown): Promise<CollectionSummary> {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockCollection(tx, ctx.actor, ref, "collection.edit");
    const input = parseInput(CHANGE_COLLECTION.body, raw);
    const { description = collection.description, visibility = collection.visibility } = input;
    if (visibility !== collection.visibility) {
      refuseIfAutomatic(collection);
      await checkVisibilityAllowed(tx, visibility);
      await checkWidening(tx, collection, visibility);
    }
    await tx.update(collections).set({ description, visibility }).where(eq(collections.id, collection.id));
    await tx.record("collection.changed", collection, input);
    return summaryOf(ctx, { ...collection, description, visibility });
  });
}

/** Ends its keys and its addresses at once. What harnesses have already fetched stays with them. */
export function deleteCollection(ctx: Context, ref: CollectionRef): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockCollection(tx, ctx.actor, ref, "collection.edit");
    refuseIfAutomatic(collection);
    if ((await tx.$count(mirrors, eq(mirrors.collectionId, collection.id))) > 0)
      throw new AppError(
        "conflict",
        "in_use",
        `${labelOf(collection)} has a mirror, which no recall would reach any more. An owner has to remove that first.`,
      );
    await replaceEntries(tx, collection, []);
    await tx.delete(collectionStates).where(eq(collectionStates.collectionId, collection.id));
    await tx
      .update(pullKeys)
      .set({ revokedAt: sql`now()` })
      .where(and(eq(pullKeys.collectionId, collection.id), isNull(pullKeys.revokedAt)));
    await tx.update(collections).set({ deletedAt: sql`now()` }).where(eq(collections.id, collection.id));
    await tx.record("collection.deleted", collection);
  });
}
