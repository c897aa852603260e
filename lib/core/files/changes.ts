import { structuredPatch } from "diff";
import { sortByPath, type TreeEntry } from "./tree";

export interface FileChange {
  readonly path: string;
  /** `changed` covers a new mode too. */
  readonly change: "added" | "changed" | "removed";
  readonly before?: TreeEntry;
  readonly after?: TreeEntry;
}

export function changesBetween(before: readonly TreeEntry[], after: readonly TreeEntry[]): FileChange[] {
  const remaining = new Map(before.map((entry) => [entry.path, entry]));
  const changes: FileChange[] = [];
  for (const entry of after) {
    const { path } = entry;
    const old = remaining.get(path);
    remaining.delete(path);
    if (!old) changes.push({ path, change: "added", after: entry });
    else if (old.sha256 !== entry.sha256 || old.mode !== entry.mode) {
      changes.push({ path, change: "changed", before: old, after: entry });
    }
  }
  for (const [path, old] of remaining) changes.push({ path, change: "removed", before: old });
  return sortByPath(changes);
}

export interface DiffLine {
  readonly change: "added" | "removed" | "same";
  /** Its number in the old and the new text. */
  readonly before: number | null;
  readonly after: number | null;
  readonly text: string;
}

/** Bounds the work, which grows with the square of this. Past it, every line counts as replaced. */
const MAX_EDITS = 4000;

export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

/** A whole text in the shape of a diff. */
export function unchangedLines(text: string): DiffLine[][] {
  const lines = linesOf(text).map(
    (line, index): DiffLine => ({ change: "same", before: index + 1, after: index + 1, text: line }),
  );
  return lines.length > 0 ? [lines] : [];
}

/** A diff that looks for nothing in common. */
export function replacedLines(oldText: string, newText: string): DiffLine[][] {
  const removed = linesOf(oldText).map(
    (text, index): DiffLine => ({ change: "removed", before: index + 1, after: null, text }),
  );
  const added = linesOf(newText).map(
    (text, index): DiffLine => ({ change: "added", before: null, after: index + 1, text }),
  );
  return [[...removed, ...added]];
}

/** Runs of changed lines, each with `context` unchanged lines around it. */
export function diffLines(oldText: string, newText: string, context: number): DiffLine[][] {
  const patch = structuredPatch("", "", oldText, newText, "", "", { context, maxEditLength: MAX_EDITS });
  if (!patch) return replacedLines(oldText, newText);
  return patch.hunks.map(({ oldStart, newStart, lines }) => {
    let before = oldStart;
    let after = newStart;
    return lines.flatMap((line): DiffLine[] => {
      const text = line.slice(1);
      if (line.startsWith("+")) return [{ change: "added", before: null, after: after++, text }];
      if (line.startsWith("-")) return [{ change: "removed", before: before++, after: null, text }];
      // The only other mark, a backslash, notes a missing final newline.
      return line.startsWith(" ") ? [{ change: "same", before: before++, after: after++, text }] : [];
    });
  });
}
