import { and, eq, or } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Queryable, Transaction } from "@/db/client";
import { acceptances } from "@/db/schema/packages";
import { groupBy } from "@/lib/core/lists";
import { EVERY_TARGET } from "@/lib/services/packages/bundles/losses";
import { historyOf, type PackageVersion, type Version } from "@/lib/services/packages/find";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import { lastApprovedBefore } from "../approvals";
import { currentApproverRoles } from "../expired-approvals";
import { type Acceptance, keyOf } from "./losses";
import { restrictionsIn } from "./unchanged";

export function storedAcceptances(db: Queryable, versionId: string): Promise<Acceptance[]> {
  const { target, noteId, acceptedBy, carriedFrom } = acceptances;
  return db
    .select({ versionId: acceptances.versionId, target, noteId, acceptedBy, carriedFrom })
    .from(acceptances)
    .where(eq(acceptances.versionId, versionId))
    .orderBy(target, noteId);
}

/** Stores `wanted` in place of `stored`, and gives what differs in a form for the audit log. */
export async function replaceAcceptances(
  tx: Transaction,
  stored: readonly Acceptance[],
  wanted: readonly Acceptance[],
) {
  const lackingIn = (others: readonly Acceptance[], rows: readonly Acceptance[]) => {
    const keys = new Set(others.map(keyOf));
    return rows.filter((row) => !keys.has(keyOf(row)));
  };
  const [added, removed] = [lackingIn(stored, wanted), lackingIn(wanted, stored)];
  const is = ({ versionId, target, noteId }: Acceptance) =>
    and(eq(acceptances.versionId, versionId), eq(acceptances.target, target), eq(acceptances.noteId, noteId));
  for (const batch of batchesOf(removed)) await tx.delete(acceptances).where(or(...batch.map(is)));
  for (const batch of batchesOf(added)) await tx.insert(acceptances).values(batch).onConflictDoNothing();
  const named = ({ target, noteId }: Acceptance) => ({ target, note: noteId });
  return { added: added.map(named), removed: removed.map(named) };
}

/** The acceptances of `earlier` that hold for `version` too. Each names who first gave it, and where. */
async function carriable(
  db: Queryable,
  version: Version,
  earlier: Version | undefined,
): Promise<Acceptance[]> {
  const rows = earlier ? await storedAcceptances(db, earlier.id) : [];
  if (!earlier || rows.length === 0) return [];
  const [before, after] = [await restrictionsIn(db, earlier), await restrictionsIn(db, version)];
  if (!before || !after) return [];

  const byRow = ({ losses, signatureOf }: typeof before) => {
    const converted = losses.filter(({ note }) => !note.ownFiles);
    const ofHooks = converted.map((loss) => ({ ...loss, target: EVERY_TARGET, noteId: loss.restriction }));
    const groups = groupBy([...converted, ...ofHooks], keyOf);
    return (row: Acceptance) => new Set(groups.get(keyOf(row))?.map(signatureOf));
  };
  const [was, is] = [byRow(before), byRow(after)];
  const isUnchanged = (row: Acceptance) => {
    const [old, present] = [was(row), [...is(row)]];
    return present.length > 0 && present.every((signature) => old.has(signature));
  };
  return rows
    .filter(isUnchanged)
    .map((row) => ({ ...row, versionId: version.id, carriedFrom: row.carriedFrom ?? earlier.id }));
}

/**
 * A version's acceptances as the next approval will find them. Only a first approval brings in the last approved
 * version's, so that a second does not undo a refusal. One that has since lost its ground there, by a recall or by
 * being taken back, goes.
 */
export async function standingAcceptances(
  db: Queryable,
  { pkg, version }: PackageVersion,
  history: readonly Version[],
): Promise<Acceptance[]> {
  const stored = await storedAcceptances(db, version.id);
  if (version.approvedAt) return stored;
  const carried = await carriable(db, version, lastApprovedBefore(history, version));
  const roles = await currentApproverRoles(db, version.id, pkg.teamId);
  if (![...roles.values()].some(Boolean)) return carried;
  const holds = new Set(carried.map(keyOf));
  return stored.filter((row) =>
    row.carriedFrom ? holds.has(keyOf(row)) : roles.get(row.acceptedBy) !== null,
  );
}

/** To be called before an approval of a locked version is recorded. */
export async function carryOver(tx: EventTransaction, locked: PackageVersion): Promise<void> {
  const { pkg, version } = locked;
  const history = await historyOf(tx, pkg.id);
  const standing = await standingAcceptances(tx, locked, history);
  const { added, removed } = await replaceAcceptances(tx, await storedAcceptances(tx, version.id), standing);
  const details = { digest: version.digest, from: lastApprovedBefore(history, version)?.version };
  if (added.length > 0)
    await tx.record("version.acceptances_carried", locked, { ...details, accepted: added });
  if (removed.length > 0)
    await tx.record("version.acceptances_withdrawn", locked, { digest: version.digest, withdrawn: removed });
}
