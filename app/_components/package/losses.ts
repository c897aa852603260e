import type { Compatibility } from "@/lib/core/analysis/report";
import { groupBy, uniqueBy } from "@/lib/core/lists";

/** Each target's lost restrictions that nobody has accepted. An acceptance covers both forms, so each is listed once. */
export function openLosses(compatibility: readonly (Compatibility & { unaccepted?: readonly string[] })[]) {
  const byTarget = [...groupBy(compatibility, (entry) => entry.target)].map(([target, forms]) => {
    const open = forms.flatMap(({ notes, unaccepted }) =>
      notes.filter((note) => note.weakens && (unaccepted?.includes(note.id) ?? true)),
    );
    return { target, notes: uniqueBy(open, ({ id }) => id) };
  });
  return byTarget.filter(({ notes }) => notes.length > 0);
}
