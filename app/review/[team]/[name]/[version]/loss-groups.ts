import type { Note } from "@/lib/core/analysis/report";
import { groupBy, uniqueBy } from "@/lib/core/lists";

interface TargetLosses {
  readonly target: string;
  readonly title: string;
  readonly notes: readonly Note[];
}

/** `skill:deploy/manualOnly` without its name, so that one restriction on many components is asked about once. */
function subjectOf({ at }: Note): string {
  const [, kind = at, field] = /^([^:]+):.*?(?:\/([^/]+))?$/s.exec(at) ?? [];
  return field ? `${kind} · ${field}` : kind;
}

/** Losses by what is lost, then by why. Targets that lose it for the same reason stand together. */
export function groupLosses(targets: readonly TargetLosses[]) {
  const losses = targets.flatMap(({ notes, ...target }) => notes.map((note) => ({ ...target, note })));
  return [...groupBy(losses, ({ note }) => subjectOf(note))].map(([subject, ofSubject]) => ({
    subject,
    notes: uniqueBy(ofSubject, ({ note }) => note.at).map(({ note }) => note),
    reasons: [...groupBy(ofSubject, ({ note, title }) => withoutHarnessName(note.why, title))].map(
      ([why, ofReason]) => ({
        why,
        targets: [...groupBy(ofReason, ({ target }) => target)].map(([target, ofTarget]) => ({
          title: ofTarget[0]?.title ?? target,
          value: `${target} ${ofTarget.map(({ note }) => encodeURIComponent(note.id.toWellFormed())).join(" ")}`,
        })),
      }),
    ),
  }));
}

function withoutHarnessName(why: string, title: string): string {
  return why.replaceAll(title, "the harness").replace(/(^|\. )the harness/g, "$1The harness");
}

/** The losses that a checkbox's value stands for. */
export function lossesIn(value: FormDataEntryValue) {
  const [target, ...ids] = String(value).split(" ");
  return ids.map((id) => ({ target, id: decodeURIComponent(id) }));
}
