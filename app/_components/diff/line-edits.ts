import type { DiffLine } from "@/lib/core/files/changes";

/** The part of a line that differs from the line that it replaces, or that replaces it. */
export interface Edit {
  readonly start: number;
  readonly end: number;
}

const WORD = /[\p{L}\p{N}\p{M}_]+|./gsu;

function sharedStart(a: readonly string[], b: readonly string[]): string[] {
  const end = a.findIndex((word, index) => word !== b[index]);
  return end === -1 ? [...a] : a.slice(0, end);
}

function editsBetween(removed: DiffLine, added: DiffLine): [DiffLine, Edit][] {
  const before = removed.text.match(WORD) ?? [];
  const after = added.text.match(WORD) ?? [];
  const head = sharedStart(before, after);
  const tail = sharedStart(before.slice(head.length).reverse(), after.slice(head.length).reverse());
  const start = head.join("").length;
  const kept = tail.join("").length;
  if ([...head, ...tail].join("").trim() === "") return [];
  return [removed, added].map((line) => [line, { start, end: line.text.length - kept }]);
}

/** Where some lines give way to as many others, what changed within each. */
export function lineEdits(lines: readonly DiffLine[]): Map<DiffLine, Edit> {
  const marks = lines.map(({ change }) => change[0]).join("");
  const edits: [DiffLine, Edit][] = [];
  for (const { 0: run, index } of marks.matchAll(/r+a*/g)) {
    const count = run.length / 2;
    if (run.indexOf("a") !== count) continue;
    for (let at = index; at < index + count; at++) {
      const [removed, added] = [lines[at], lines[at + count]];
      if (removed && added) edits.push(...editsBetween(removed, added));
    }
  }
  return new Map(edits);
}
