import { and, eq, notInArray, sql } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Transaction } from "@/db/client";
import { collectionEntries } from "@/db/schema/collections";
import { SET_ENTRY } from "@/lib/api/calls/collections";
import { AppError } from "@/lib/core/errors";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { findPackage, type PackageRef } from "@/lib/services/packages/find";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { type Collection, lockCollection } from "../find-collection";
import { type Entry, entriesOf } from "../gate/entries";
import { resolveCollection } from "../gate/versions";
import { checkReadersMaySee } from "./audience";
import { refuseIfAutomatic } from "./record";

async function writeEntries(tx: Transaction, collection: Collection, entries: readonly Entry[]) {
  const held = entries.map(({ pkg }) => pkg);
  checkReadersMaySee(collection, held);
  const rows = entries.map(({ pkg, selector }, index) => ({
    ...selector,
    collectionId: collection.id,
    packageId: pkg.id,
    // Entries written together keep their order.
    addedAt: sql`now() + ${index}::int * interval '1 microsecond'`,
  }));
  for (const batch of batchesOf(rows)) {
    await tx
      .insert(collectionEntries)
      .values(batch)
      .onConflictDoUpdate({
        target: [collectionEntries.collectionId, collectionEntries.packageId],
        set: { kind: sql`excluded.kind`, value: sql`excluded.value` },
      });
  }
}

export async function replaceEntries(tx: Transaction, collection: Collection, entries: readonly Entry[]) {
  const kept = entries.map(({ pkg }) => pkg.id);
  await tx
    .delete(collectionEntries)
    .where(
      and(eq(collectionEntries.collectionId, collection.id), notInArray(collectionEntries.packageId, kept)),
    );
  await writeEntries(tx, collection, entries);
}

async function lockForEditing(tx: Transaction, ctx: Context, ref: CollectionRef): Promise<Collection> {
  const collection = await lockCollection(tx, ctx.actor, ref, "collection.edit");
  refuseIfAutomatic(collection);
  return collection;
}

/** Adds a package, or changes how its version is chosen: `{range}`, `{tag}`, `{pin}`, or `{}` for the newest. */
export function setEntry(ctx: Context, ref: CollectionRef, packageRef: PackageRef, raw: unknown = {}) {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockForEditing(tx, ctx, ref);
    const selector = parseInput(SET_ENTRY.body, raw);
    const pkg = await findPackage(tx, ctx.actor, packageRef, "package.read");
    const [before] = await entriesOf(tx, collection, pkg.id);
    await writeEntries(tx, collection, [{ pkg, selector }]);

    const [entry] = await resolveCollection(tx, collection, { packageId: pkg.id });
    if (entry?.obstacle && entry.obstacle.code !== "awaits_review") {
      const message = `${labelOf(pkg)} at the ${selector.kind} ${selector.value} would deliver nothing. ${entry.obstacle.message}`;
      throw new AppError("conflict", "nothing_to_deliver", message, { field: selector.kind });
    }
    const details = { package: labelOf(pkg), from: before?.selector ?? null, to: selector };
    await tx.record("collection.changed", collection, details);
    return { team: pkg.team, name: pkg.name, selector, version: entry?.version?.version ?? null };
  });
}

export function removeEntry(ctx: Context, ref: CollectionRef, packageRef: PackageRef): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockForEditing(tx, ctx, ref);
    const entry = (await entriesOf(tx, collection)).find(({ pkg }) => labelOf(pkg) === labelOf(packageRef));
    if (!entry) throw notFound(ctx.actor);
    await tx
      .delete(collectionEntries)
      .where(
        and(eq(collectionEntries.collectionId, collection.id), eq(collectionEntries.packageId, entry.pkg.id)),
      );
    const details = { package: labelOf(entry.pkg), from: entry.selector, to: null };
    await tx.record("collection.changed", collection, details);
  });
}
