import { and, eq, notInArray, sql } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Transaction } from "@/db/client";
import { collectionEntries } from "@/db/schema/collections";
import { SET_ENTRY } from "@/lib/api/calls/collections";
import { isNewest, NEWEST } from "@/lib/api/selectors";
import { can } from "@/lib/core/access/permissions";
import { newlyWaived } from "@/lib/core/delivery/selection";
import { AppError } from "@/lib/core/errors";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { findPackage, type PackageRef } from "@/lib/services/packages/find";
import { checkedSelection, componentsOfVersion } from "@/lib/services/packages/selection";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { type Collection, lockCollection } from "../find-collection";
import { resolveCollection } from "../gate/collection";
import { type Entry, entriesOf } from "../gate/entries";
import { resolveEntries } from "../gate/versions";
import { checkReadersMaySee } from "./audience";
import { revisionOf } from "./differences";
import { refuseIfAutomatic } from "./record";
import { recordState } from "./states";

async function writeEntries(tx: Transaction, collection: Collection, entries: readonly Entry[]) {
  const held = entries.map(({ pkg }) => pkg);
  checkReadersMaySee(collection, held);
  const rows = entries.map(({ pkg, selector, selection = {} }, index) => ({
    ...selector,
    selection,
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
        set: { kind: sql`excluded.kind`, value: sql`excluded.value`, selection: sql`excluded.selection` },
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

export async function lockForEditing(tx: Transaction, ctx: Context, ref: CollectionRef): Promise<Collection> {
  const collection = await lockCollection(tx, ctx.actor, ref, "collection.edit");
  refuseIfAutomatic(collection);
  return collection;
}

/** Refuses to overwrite an entry that is not the one that the caller saw. `null` says that there was none. */
function checkRevision(
  collection: Collection,
  pkg: PackageRef,
  entry: Entry | undefined,
  seen?: string | null,
) {
  if (seen === undefined || seen === (entry ? revisionOf(entry) : null)) return;
  const [what, where] = [labelOf(pkg), labelOf(collection)];
  const at =
    entry &&
    (isNewest(entry.selector) ? "its newest version" : `the ${entry.selector.kind} ${entry.selector.value}`);
  if (seen === null)
    throw new AppError("conflict", "entry_exists", `${what} is already there: ${where} has it at ${at}.`);
  const change = at
    ? `changed the version or the components of ${what}, which is at ${at}`
    : `removed ${what} from ${where}`;
  throw new AppError(
    "conflict",
    "entry_changed",
    `Someone has meanwhile ${change}. Reload to see that, before you change it.`,
  );
}

/**
 * Adds a package, or changes its entry. `{range}`, `{tag}` or `{pin}` chooses the version, and `{}` the newest.
 * `{only, except}` chooses components. Given one of these two choices, the entry keeps the other.
 */
export function setEntry(ctx: Context, ref: CollectionRef, packageRef: PackageRef, raw: unknown = {}) {
  return inTransaction(ctx, async (tx) => {
    const collection = await lockForEditing(tx, ctx, ref);
    const { only, except, revision, ...input } = parseInput(SET_ENTRY.body, raw);
    const pkg = await findPackage(tx, ctx.actor, packageRef, "package.read");
    const [before] = await entriesOf(tx, collection, pkg.id);
    checkRevision(collection, pkg, before, revision);
    const selects = only !== undefined || except !== undefined;
    const selector = input.selector ?? ((selects && before?.selector) || NEWEST);
    checkReadersMaySee(collection, [pkg]);

    const [unchecked] = await resolveEntries(tx, [{ pkg, selector }]);
    if (!unchecked?.version) {
      const message = `${labelOf(pkg)} at the ${selector.kind} ${selector.value} would deliver nothing. ${unchecked?.obstacle.message}`;
      throw new AppError("conflict", "nothing_to_deliver", message, { field: selector.kind });
    }
    const { version } = unchecked;
    const wanted = { only: only ?? undefined, except: except ?? undefined };
    const selection = selects
      ? checkedSelection(
          labelOf(pkg, version),
          version,
          await componentsOfVersion(tx, version.id),
          wanted,
          before?.selection,
        )
      : (before?.selection ?? {});
    if (
      newlyWaived(before?.selection, selection).length > 0 &&
      !can(ctx.actor, "version.review", { teamId: pkg.teamId })
    ) {
      const message = `Leaving out ${selection.waived?.join(", ")} loses a restriction. That takes a reviewer of ${pkg.team}.`;
      throw new AppError("forbidden", "needs_reviewer", message, { field: "except" });
    }
    await writeEntries(tx, collection, [{ pkg, selector, selection }]);

    const details = { package: labelOf(pkg), from: before?.selector ?? null, to: selector };
    await tx.record("collection.changed", collection, { ...details, ...(selects && { selection }) });
    await recordState(tx, ctx, collection, { action: "edited" });
    const [entry] = await resolveCollection(tx, collection, { packageId: pkg.id });
    return { team: pkg.team, name: pkg.name, selector, selection, version: entry?.version?.version ?? null };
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
    await recordState(tx, ctx, collection, { action: "edited" });
  });
}
