import type { z } from "zod";
import type { Answer, LossChoice } from "@/lib/api/calls/review";
import { AppError } from "@/lib/core/errors";
import { ROUTES } from "@/lib/harnesses";
import { EVERY_TARGET } from "@/lib/services/packages/bundles/losses";
import { requireTarget } from "@/lib/services/packages/bundles/targets";
import { analysisOf, type PackageVersion } from "@/lib/services/packages/find";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import { replaceAcceptances, storedAcceptances } from "./carry-over";
import { type Acceptance, keyOf, type Loss, lossesOf } from "./losses";

/** The one bundle that every skill index and the MCP server serve. */
const INDEX = "skills";
const INDEX_READERS = ROUTES.flatMap(({ harness, target }) => (target === INDEX ? harness : []));

/** Whether all who read the index are named: those that the team uses, or failing that, every such harness. */
function namesAllReaders(named: readonly string[], used: readonly string[]): boolean {
  const ours = INDEX_READERS.filter((id) => used.includes(id));
  if (ours.length > 0) return ours.every((id) => named.includes(id));
  // Where nobody has said which release they use, a harness's name stands for all of them.
  const harnesses = INDEX_READERS.filter((id) => id !== INDEX && id !== "mcp");
  return harnesses.every((id) => named.includes(id.replace(/_v\d+$/, "")));
}

const checked = (id: string) => requireTarget(id, "invalid").id;

/** The targets that serve these harnesses. Withholding from one reader of the index withholds from all. */
function targetsOf(
  harnesses: readonly string[],
  choice: Answer["choice"],
  used: readonly string[],
): string[] {
  const withIndex =
    choice === "withhold"
      ? harnesses.some((id) => INDEX_READERS.includes(id))
      : namesAllReaders(harnesses, used);
  return [...harnesses.filter((id) => id !== "mcp").map(checked), ...(withIndex ? [INDEX] : [])];
}

function chosenLosses(
  losses: readonly Loss[],
  { acceptLosses, acceptNotes }: z.output<typeof LossChoice>,
  used: readonly string[],
) {
  if (acceptLosses === true) return losses;
  const targets = targetsOf(acceptLosses || [], "deliver", used);
  const named = acceptNotes.map(({ target, id }) => {
    const loss = losses.find((each) => each.target === target && each.noteId === id);
    if (loss) return loss;
    throw new AppError("invalid", "unknown_note", `This version has no loss "${id}" for ${target}.`);
  });
  return [...losses.filter((loss) => targets.includes(loss.target)), ...named];
}

function lossesAnswered(losses: readonly Loss[], { restriction, choice, harnesses, targets }: Answer) {
  const found = losses.filter((loss) => loss.restriction === restriction || loss.question === restriction);
  if (found.length === 0) {
    const known = [...new Set(losses.map(({ question }) => question))].join(", ") || "none";
    const message = `This version has no question about "${restriction}". Its questions are: ${known}.`;
    throw new AppError("invalid", "unknown_restriction", message, { field: "answers" });
  }
  if (choice === "no_guard" && (!restriction.startsWith("hook:") || harnesses || targets)) {
    const message = `Only a hook can be no guard, and then it is none in every harness. Check the answer for "${restriction}".`;
    throw new AppError("invalid", "invalid_input", message, { field: "answers" });
  }
  return found;
}

/** Applies an approver's answers to a locked version. Gives the losses that were not accepted before. */
export async function applyAnswers(
  tx: EventTransaction,
  locked: PackageVersion,
  acceptedBy: string,
  given: z.output<typeof LossChoice>,
) {
  if (!given.acceptLosses && given.acceptNotes.length + given.answers.length === 0) return [];
  const { id: versionId, digest } = locked.version;
  const { listed, all } = await lossesOf(tx, versionId, await analysisOf(tx, versionId));
  const used = await harnessesUsedBy(tx, locked.pkg.teamId);
  const stored = await storedAcceptances(tx, versionId);
  const wanted = new Map(stored.map((row) => [keyOf(row), row]));
  const accept = ({ target, noteId }: Pick<Acceptance, "target" | "noteId">) =>
    wanted.set(keyOf({ target, noteId }), { versionId, target, noteId, acceptedBy, carriedFrom: null });

  chosenLosses(listed, given, used).forEach(accept);
  for (const answer of given.answers) {
    const { restriction, choice, harnesses, targets } = answer;
    const losses = lossesAnswered(all, answer);
    const only = (harnesses || targets) && [
      ...targetsOf(harnesses ?? [], choice, used),
      ...(targets ?? []).map(checked),
    ];
    const meant = losses.filter(({ target }) => !only || only.includes(target));
    const noGuard = { target: EVERY_TARGET, noteId: restriction };
    if (choice === "no_guard") accept(noGuard);
    else if (choice === "withhold") for (const row of [noGuard, ...meant]) wanted.delete(keyOf(row));
    else {
      meant.filter(({ note }) => !note.ownFiles).forEach(accept);
      if (!only) wanted.delete(keyOf(noGuard));
    }
  }

  const { added, removed } = await replaceAcceptances(tx, stored, [...wanted.values()]);
  if (removed.length > 0)
    await tx.record("version.acceptances_withdrawn", locked, { digest, withdrawn: removed });
  return added;
}
