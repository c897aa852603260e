import { desc, eq } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { collectionStates, type StoredEntry } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import { newlyWaived } from "@/lib/core/delivery/selection";
import type { Context } from "@/lib/services/platform/context";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import { labelOf } from "@/lib/services/platform/labels";
import type { Collection } from "../find-collection";
import { ENTRY_PACKAGE, type Entry, entriesOf } from "../gate/entries";
import { pairsOf, revisionOf } from "./differences";

/** The subject is the other collection, or the id of the earlier state. */
type Cause =
  | { readonly action: "created" | "edited" }
  | { readonly action: "copied" | "promoted" | "restored"; readonly subject: string };

/** Gives a look-up for the entries of these states, with their packages as they are now. */
export async function loadEntries(db: Queryable, states: readonly { entries: readonly StoredEntry[] }[]) {
  const ids = new Set(states.flatMap(({ entries }) => entries.map(({ packageId }) => packageId)));
  const rows = await db
    .select(ENTRY_PACKAGE)
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(among(packages.id, ids));
  const byId = new Map(rows.map((pkg) => [pkg.id, pkg]));
  return (state?: { entries: readonly StoredEntry[] }): Entry[] =>
    (state?.entries ?? []).flatMap(({ packageId, kind, value, selection }) => {
      const pkg = byId.get(packageId);
      return pkg ? { pkg, selector: { kind, value }, selection } : [];
    });
}

export function changedPairs(before: readonly Entry[], after: readonly Entry[]) {
  return pairsOf(before, after).filter(
    (pair) => !pair.before || !pair.after || revisionOf(pair.before) !== revisionOf(pair.after),
  );
}

/**
 * Ends every change of the entries. It adds them to the history, unless they are as they were, and audits each
 * guard or rule that is newly left out. The caller holds the collection's lock.
 */
export async function recordState(
  tx: EventTransaction,
  { actor }: Context,
  collection: Collection,
  cause: Cause,
) {
  const last = await tx
    .select({ entries: collectionStates.entries })
    .from(collectionStates)
    .where(eq(collectionStates.collectionId, collection.id))
    .orderBy(desc(collectionStates.id))
    .limit(1);
  const entries = await entriesOf(tx, collection);
  const changed = changedPairs((await loadEntries(tx, last))(last[0]), entries);
  if (last.length > 0 && changed.length === 0) return;

  await tx.insert(collectionStates).values({
    collectionId: collection.id,
    changedBy: actor?.id,
    cause,
    entries: entries.map(({ pkg, selector, selection = {} }) => ({
      packageId: pkg.id,
      ...selector,
      selection,
    })),
  });
  for (const { pkg, before, after } of changed) {
    const waived = newlyWaived(before?.selection, after?.selection);
    if (waived.length > 0)
      await tx.record("collection.restrictions_left_out", collection, { package: labelOf(pkg), waived });
  }
}
