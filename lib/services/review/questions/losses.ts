import { and, eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { type acceptances, bundles } from "@/db/schema/packages";
import type { Analysis, Note } from "@/lib/core/analysis/report";
import { needsAcceptance } from "@/lib/core/analysis/report";
import type { StoredForm } from "@/lib/core/install/protocol";
import { uniqueBy } from "@/lib/core/lists";

export type Acceptance = Omit<typeof acceptances.$inferSelect, "createdAt">;

/** One weakening note of one bundle. Accepting it covers every form of its target. */
export interface Loss {
  readonly target: string;
  readonly form: StoredForm;
  readonly noteId: string;
  readonly note: Note;
  /** The id of what is lost, such as `hook:guard` or `skill:deploy/manualOnly`. */
  readonly restriction: string;
  /** The same for like restrictions of one kind of component. */
  readonly question: string;
  /** The component's field that restricts. A hook or a rule set is one restriction, and has none. */
  readonly field?: string;
}

export const keyOf = ({ target, noteId }: Pick<Acceptance, "target" | "noteId">) => `${target} ${noteId}`;

function identityOf({ at, component }: Note): Pick<Loss, "restriction" | "question" | "field"> {
  const whole = component ?? at;
  const [kind] = whole.split(":");
  const hasField = at !== whole && at.includes("/") && kind !== "hook" && kind !== "permissions";
  if (!hasField) return { restriction: whole, question: whole };
  const field = at.slice(at.startsWith(`${whole}/`) ? whole.length + 1 : at.lastIndexOf("/") + 1);
  return { restriction: `${whole}/${field}`, question: `${kind}:*/${field}`, field };
}

export function lossesIn(
  all: readonly { target: string; form: StoredForm; notes: readonly Note[] }[],
): Loss[] {
  return all.flatMap(({ target, form, notes }) =>
    notes.flatMap((note) =>
      needsAcceptance(note) ? { target, form, noteId: note.id, note, ...identityOf(note) } : [],
    ),
  );
}

export function homeLossesIn({ homeLosses = [] }: Analysis): Loss[] {
  return lossesIn(homeLosses.map((each) => ({ ...each, form: "home" })));
}

/**
 * A version's losses. Stored bundles count too, since an earlier release may have rendered them. `listed` lacks
 * those of home folders that no install has met: `acceptLosses` does not cover them.
 */
export async function lossesOf(db: Queryable, versionId: string, analysis: Analysis) {
  const rendered = await db
    .select({ target: bundles.target, form: bundles.form, notes: bundles.losses })
    .from(bundles)
    .where(and(eq(bundles.versionId, versionId), eq(bundles.status, "current")));
  const listed = lossesIn([...analysis.compatibility, ...rendered]);
  const all = uniqueBy([...listed, ...homeLossesIn(analysis)], (loss) => `${loss.form} ${keyOf(loss)}`);
  return { listed: uniqueBy(listed, keyOf), all };
}
