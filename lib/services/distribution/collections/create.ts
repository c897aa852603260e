import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { batchesOf } from "@/db/batches";
import type { Transaction } from "@/db/client";
import { allottedNames, collections } from "@/db/schema/collections";
import { COPY_COLLECTION, type CollectionInput, CREATE_COLLECTION } from "@/lib/api/calls/collections";
import { AppError } from "@/lib/core/errors";
import { findTeam } from "@/lib/services/identity/find-team";
import { type CollectionRef, claimMarketplaceName } from "@/lib/services/identity/teams/collection-names";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { checkVisibilityAllowed } from "@/lib/services/platform/settings";
import { type Collection, findCollection, readersMaySee } from "../find-collection";
import { entriesOf } from "../gate/entries";
import { checkWidening } from "./audience";
import { replaceEntries } from "./edit";
import { type CollectionSummary, summaryOf } from "./record";
import { recordState } from "./states";

/** A deleted collection of the same name comes back empty, so that its old subscribers can still be recalled. */
async function insertCollection(
  tx: Transaction,
  ctx: Context,
  input: z.output<typeof CollectionInput>,
  copiedFrom: string | null = null,
) {
  const { team, ...values } = { ...input, copiedFrom };
  const { id: teamId } = await findTeam(tx, ctx.actor, team, "collection.edit");
  await checkVisibilityAllowed(tx, values.visibility);
  await claimMarketplaceName(tx, input, "name");
  const [added] = await tx
    .insert(collections)
    .values({ ...values, teamId })
    .onConflictDoNothing()
    .returning();
  if (added) return { ...added, team };

  const named = and(eq(collections.teamId, teamId), eq(collections.name, values.name));
  const [former] = await tx.select().from(collections).where(named).for("no key update");
  if (!former?.deletedAt) {
    throw new AppError("conflict", "collection_exists", `${labelOf(input)} already exists.`, {
      field: "name",
    });
  }
  await checkWidening(tx, { ...former, team }, values.visibility);
  const revived = { ...values, createdAt: new Date(), deletedAt: null };
  await tx.update(collections).set(revived).where(named);
  return { ...former, ...revived, team };
}

export function createCollection(ctx: Context, raw: unknown): Promise<CollectionSummary> {
  return inTransaction(ctx, async (tx) => {
    authorize(ctx.actor, "account.read");
    const collection = await insertCollection(tx, ctx, parseInput(CREATE_COLLECTION.body, raw));
    await tx.record("collection.created", collection, { visibility: collection.visibility });
    await recordState(tx, ctx, collection, { action: "created" });
    return summaryOf(ctx, collection);
  });
}

/** A pilot is a fair trial only if its plugins and skills are called what they are in the original. */
async function copyNames(tx: Transaction, from: Collection, to: Collection, packageIds: ReadonlySet<string>) {
  const names = await tx.select().from(allottedNames).where(eq(allottedNames.collectionId, from.id));
  for (const batch of batchesOf(names.filter(({ packageId }) => packageIds.has(packageId)))) {
    await tx
      .insert(allottedNames)
      .values(batch.map((name) => ({ ...name, collectionId: to.id })))
      .onConflictDoNothing();
  }
}

/** Makes a collection with the entries of another, by default in the same team. */
export function copyCollection(ctx: Context, ref: CollectionRef, raw: unknown): Promise<CollectionSummary> {
  return inTransaction(ctx, async (tx) => {
    const original = await findCollection(tx, ctx.actor, ref, "collection.read");
    authorize(ctx.actor, "account.read");
    const input = { team: original.team, ...parseInput(COPY_COLLECTION.body, raw) };
    const copy = await insertCollection(tx, ctx, input, original.id);
    const entries = (await entriesOf(tx, original)).filter(({ pkg }) => readersMaySee(original, pkg));
    await replaceEntries(tx, copy, entries);
    await copyNames(tx, original, copy, new Set(entries.map(({ pkg }) => pkg.id)));
    await tx.record("collection.created", copy, {
      visibility: copy.visibility,
      copyOf: labelOf(original),
    });
    await recordState(tx, ctx, copy, { action: "copied", subject: labelOf(original) });
    return summaryOf(ctx, copy);
  });
}
