import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { acceptances } from "@/db/schema/packages";
import type { Note } from "@/lib/core/analysis/report";

/** Picks out, from one target's notes on one version, the lost restrictions that nobody has accepted. */
export type Unaccepted = (versionId: string, target: string, notes: readonly Note[]) => Note[];

export async function loadAcceptances(db: Queryable, versionIds: readonly string[]): Promise<Unaccepted> {
  const rows =
    versionIds.length > 0
      ? await db.select().from(acceptances).where(among(acceptances.versionId, versionIds))
      : [];
  const accepted = new Set(rows.map((row) => `${row.versionId} ${row.target} ${row.noteId}`));
  return (versionId, target, notes) =>
    notes.filter((note) => note.weakens && !accepted.has(`${versionId} ${target} ${note.id}`));
}
