import { and, eq } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { acceptances, versions } from "@/db/schema/packages";
import { type Accepted, NOTHING_ACCEPTED } from "@/lib/core/delivery/plan";

/** The target of an acceptance that says that a hook is no guard. */
export const EVERY_TARGET = "*";

export type AcceptedOf = (versionId: string, target: string) => Accepted;

/** What reviewers have said of these versions' lost restrictions. */
export async function loadAcceptances(db: Queryable, versionIds: readonly string[]): Promise<AcceptedOf> {
  if (versionIds.length === 0) return () => NOTHING_ACCEPTED;
  const rows = await db.select().from(acceptances).where(among(acceptances.versionId, versionIds));
  const held = await db
    .select({ id: versions.id })
    .from(versions)
    .where(and(among(versions.id, versionIds), eq(versions.heldByUpgrade, true)));
  return acceptedIn(rows, new Set(held.map(({ id }) => id)));
}

/** As `loadAcceptances`, for rows that need not be stored yet. */
export function acceptedIn(
  rows: readonly Pick<typeof acceptances.$inferSelect, "versionId" | "target" | "noteId">[],
  heldIds: ReadonlySet<string>,
): AcceptedOf {
  const accepted = new Set(rows.map((row) => `${row.versionId} ${row.target} ${row.noteId}`));
  return (versionId, target) => ({
    loss: (note) => accepted.has(`${versionId} ${target} ${note.id}`),
    isNoGuard: (id) => accepted.has(`${versionId} ${EVERY_TARGET} ${id}`),
    heldByUpgrade: heldIds.has(versionId),
  });
}
