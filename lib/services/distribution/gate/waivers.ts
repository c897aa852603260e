import type { Queryable } from "@/db/client";
import type { Selection } from "@/lib/core/delivery/selection";
import { restrictionsIn } from "@/lib/services/review/questions/unchanged";
import type { Candidate } from "./versions";

/** The selection as it applies to one version: a guard or rule that has changed since it was left out comes back. */
export async function selectionIn(
  db: Queryable,
  version: Candidate,
  selection: Selection,
): Promise<Selection> {
  const { waived = [], waivedIn } = selection;
  if (!waivedIn || waivedIn.id === version.id) return selection;
  const [then, now] = [await restrictionsIn(db, waivedIn), await restrictionsIn(db, version)];
  const isUnchanged = (id: string) => {
    const signature = then?.signatureOfComponent(id);
    return signature !== undefined && signature === now?.signatureOfComponent(id);
  };
  return { ...selection, waived: waived.filter(isUnchanged) };
}
