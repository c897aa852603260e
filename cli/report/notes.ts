import type { GET_VERSION } from "@/lib/api/calls/packages";
import type { DeepReadonly, ParsedResponse } from "@/lib/api/contract";
import { needsAcceptance } from "@/lib/core/analysis/report";
import { nameRoutes } from "@/lib/core/delivery/verdicts";
import type { Route } from "@/lib/harnesses";

// A report may come from a later hub, so these allow verdicts, outcomes and severities that this client does not know.
type Version = DeepReadonly<Required<ParsedResponse<typeof GET_VERSION>>>;
export type ShownCompatibility = Omit<Version["compatibility"][number], "unaccepted">;
export type ShownNote = ShownCompatibility["notes"][number];
export type ShownFinding = Version["findings"][number];

/** One note, with every target that has it word for word. */
export interface NoteGroup {
  readonly note: ShownNote;
  /** `codex`, or `codex (project)` where only one of a target's forms has the note. Routes go by their names. */
  readonly targets: readonly string[];
}

const ORDER = ["dropped", "unknown", "advisory", "adapted"];

/** The target gets less than was written, or may. */
export function isLoss(note: ShownNote): boolean {
  return needsAcceptance(note) || note.outcome !== "adapted";
}

const isRoute = (entry: ShownCompatibility): entry is ShownCompatibility & Route => "label" in entry;

function nameTargets(having: readonly ShownCompatibility[], all: readonly ShownCompatibility[]): string[] {
  if (all.every(isRoute)) return nameRoutes(having.filter(isRoute), all);
  const names = having.map(({ target, form }) => {
    const inEveryForm = all.every((other) => other.target !== target || having.includes(other));
    return inEveryForm ? target : `${target} (${form})`;
  });
  return [...new Set(names)];
}

/** Merges the notes that targets share, and puts the gravest first. */
export function groupNotes(compatibility: readonly ShownCompatibility[]): NoteGroup[] {
  const groups = new Map<string, { note: ShownNote; having: ShownCompatibility[] }>();
  for (const entry of compatibility) {
    for (const note of entry.notes) {
      const key = JSON.stringify([
        note.at,
        note.outcome,
        note.weakens,
        note.why,
        note.path,
        note.line,
        note.fix,
      ]);
      const group = groups.get(key) ?? { note, having: [] };
      group.having.push(entry);
      groups.set(key, group);
    }
  }
  const rank = ({ note }: NoteGroup) => (note.weakens ? -1 : ORDER.indexOf(note.outcome));
  return [...groups.values()]
    .map(({ note, having }) => ({ note, targets: nameTargets(having, compatibility) }))
    .sort((a, b) => rank(a) - rank(b));
}
