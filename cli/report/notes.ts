import type { Compatibility, Note } from "@/lib/core/analysis/report";

/** One note, with every target that has it word for word. */
export interface NoteGroup {
  readonly note: Note;
  /** `codex`, or `codex (project)` where only one of a target's forms has the note. */
  readonly targets: readonly string[];
}

const ORDER: readonly Note["outcome"][] = ["dropped", "unknown", "advisory", "adapted"];

/** The target gets less than was written, or may. */
export function isLoss(note: Note): boolean {
  return note.weakens || note.outcome !== "adapted";
}

function nameTargets(having: readonly Compatibility[], all: readonly Compatibility[]): string[] {
  const names = having.map(({ target, form }) => {
    const inEveryForm = all.every((other) => other.target !== target || having.includes(other));
    return inEveryForm ? target : `${target} (${form})`;
  });
  return [...new Set(names)];
}

/** Merges the notes that targets share, and puts the gravest first. */
export function groupNotes(compatibility: readonly Compatibility[]): NoteGroup[] {
  const groups = new Map<string, { note: Note; having: Compatibility[] }>();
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
