import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { batchesOf } from "@/db/batches";
import type { Queryable, Transaction } from "@/db/client";
import { acceptances, bundles } from "@/db/schema/packages";
import type { LossChoice } from "@/lib/api/calls/review";
import type { Note } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import { groupBy, uniqueBy } from "@/lib/core/lists";
import { requireTarget } from "../packages/bundles/targets";
import { analysisOf } from "../packages/find";

type ChosenLosses = z.output<typeof LossChoice>;

/** A home folder's bundle can lose what a project's does not, and the analysis does not list that. */
async function notesByTarget(db: Queryable, versionId: string) {
  const rendered = await db
    .select({ target: bundles.target, notes: bundles.losses })
    .from(bundles)
    .where(and(eq(bundles.versionId, versionId), eq(bundles.status, "current")));
  return [...(await analysisOf(db, versionId)).compatibility, ...rendered];
}

/** Each target's losses that nobody has accepted. An acceptance covers every form, so each is listed once. */
export async function openLossesOf(
  db: Queryable,
  versionId: string,
  hasLapsed: (reviewerId: string) => boolean,
) {
  const rows = await db.select().from(acceptances).where(eq(acceptances.versionId, versionId));
  const accepted = new Set(
    rows.filter((row) => !hasLapsed(row.acceptedBy)).map((row) => `${row.target} ${row.noteId}`),
  );
  const losses = (await notesByTarget(db, versionId)).flatMap(({ target, notes }) =>
    notes.filter((note) => note.weakens).map((note) => ({ key: `${target} ${note.id}`, target, note })),
  );
  const open = uniqueBy(losses, ({ key }) => key).filter(({ key }) => !accepted.has(key));
  const byTarget = groupBy(open, ({ target }) => target);
  return Array.from(byTarget, ([target, each]) => ({ target, notes: each.map(({ note }) => note) }));
}

function chosenLosses(
  all: readonly { target: string; notes: readonly Note[] }[],
  { acceptLosses, acceptNotes }: ChosenLosses,
) {
  const losses = all.flatMap(({ target, notes }) =>
    notes.filter((note) => note.weakens).map((note) => ({ target, noteId: note.id })),
  );
  if (acceptLosses === true) return losses;

  const targets = (acceptLosses || []).map((target) => requireTarget(target, "invalid").id);
  const named = acceptNotes.map(({ target, id }) => {
    const loss = losses.find((each) => each.target === target && each.noteId === id);
    if (loss) return loss;
    throw new AppError("invalid", "unknown_note", `This version has no loss "${id}" for ${target}.`);
  });
  return [...losses.filter((loss) => targets.includes(loss.target)), ...named];
}

/** Gives the losses that were not accepted before. */
export async function acceptLosses(
  tx: Transaction,
  versionId: string,
  acceptedBy: string,
  choice: ChosenLosses,
) {
  const accepted = [];
  for (const batch of batchesOf(chosenLosses(await notesByTarget(tx, versionId), choice))) {
    const added = await tx
      .insert(acceptances)
      .values(batch.map((loss) => ({ ...loss, versionId, acceptedBy })))
      .onConflictDoNothing()
      .returning({ target: acceptances.target, note: acceptances.noteId });
    accepted.push(...added);
  }
  return accepted;
}
