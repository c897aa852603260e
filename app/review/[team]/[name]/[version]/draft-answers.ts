// What a reviewer has ticked and not yet saved. Only that is sent, so a colleague's answers since then stay.
import type { Answer, Question } from "@/lib/api/calls/review";
import { groupBy, uniqueBy } from "@/lib/core/lists";

/** One restriction, for the routes of one target. */
export interface Cell {
  readonly restriction: string;
  readonly target: string;
  readonly delivers: boolean;
}

export interface Draft {
  readonly noGuard: boolean;
  /** Those that were ticked or cleared, the latest first. */
  readonly cells: readonly Cell[];
}

export function savedDraft({ answer }: Question): Draft {
  return { noGuard: answer === "no_guard", cells: [] };
}

const keyOf = ({ restriction, target }: Cell) => `${target} ${restriction}`;

export function cellsOf({ routes }: Question, { cells }: Draft): Cell[] {
  const saved = routes.flatMap(({ target, lost, open }) =>
    lost.map((restriction) => ({ restriction, target, delivers: !open.includes(restriction) })),
  );
  // One route that lacks an acceptance leaves the target's box clear.
  return uniqueBy([...cells, ...saved.filter(({ delivers }) => !delivers), ...saved], keyOf);
}

export function withCells(
  question: Question,
  draft: Draft,
  delivers: boolean,
  isMeant = (_: Cell) => true,
): Draft {
  const changed = cellsOf(question, draft).flatMap((cell) => (isMeant(cell) ? { ...cell, delivers } : []));
  return { noGuard: false, cells: uniqueBy([...changed, ...draft.cells], keyOf) };
}

export function answersOf(question: Question, draft: Draft): Answer[] {
  const wasNoGuard = question.answer === "no_guard";
  if (draft.noGuard) return wasNoGuard ? [] : [{ restriction: question.id, choice: "no_guard" }];
  const cells = wasNoGuard ? cellsOf(question, draft) : draft.cells;
  const answers = [...groupBy(cells, ({ restriction }) => restriction)].flatMap(([restriction, all]) =>
    [...groupBy(all, ({ delivers }) => delivers)].map(
      ([delivers, alike]): Answer => ({
        restriction,
        choice: delivers ? "deliver" : "withhold",
        targets: alike.map(({ target }) => target),
      }),
    ),
  );
  // Withholding from nobody only takes back that the hook is no guard.
  return wasNoGuard ? [{ restriction: question.id, choice: "withhold", targets: [] }, ...answers] : answers;
}
