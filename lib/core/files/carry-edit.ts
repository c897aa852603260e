import { diffArrays } from "diff";

const linesOf = (text: string) => text.replaceAll("\r\n", "\n").replace(/\n$/, "").split("\n");

/** For each line of `from`, its index in `to`, where it is there unchanged. */
function matchingLines(from: readonly string[], to: readonly string[]): (number | undefined)[] {
  let index = 0;
  return diffArrays([...from], [...to]).flatMap(({ added, removed, value }) => {
    if (added) index += value.length;
    return added ? [] : value.map(() => (removed ? undefined : index++));
  });
}

/**
 * Makes in `source` the edit that turned `copy` into `edited`, where the copy was converted from the source.
 * It fails with the copy's line if the edit touches what the conversion wrote.
 */
export function carryEdit(
  texts: Record<"source" | "copy" | "edited", string>,
): { text: string } | { line: number } {
  const [source, copy, edited] = [linesOf(texts.source), linesOf(texts.copy), linesOf(texts.edited)];
  const inSource = matchingLines(copy, source);
  const removed = new Set<number>();
  const insertedAt = new Map<number, string[]>();
  let at = 0;
  for (const { added, removed: isRemoved, value } of diffArrays(copy, edited)) {
    if (added) {
      const before = inSource[at - 1];
      const place = before === undefined ? inSource[at] : before + 1;
      if (place === undefined) return { line: at + 1 };
      insertedAt.set(place, [...(insertedAt.get(place) ?? []), ...value]);
      continue;
    }
    for (const end = at + value.length; at < end; at++) {
      const line = inSource[at];
      if (isRemoved && line === undefined) return { line: at + 1 };
      if (isRemoved && line !== undefined) removed.add(line);
    }
  }
  const lines = [...source, undefined].flatMap((line, index) => [
    ...(insertedAt.get(index) ?? []),
    ...(line === undefined || removed.has(index) ? [] : [line]),
  ]);
  const lineEnd = texts.source.includes("\r\n") ? "\r\n" : "\n";
  const endsLine = (texts.source === texts.copy ? texts.edited : texts.source).endsWith("\n");
  return { text: lines.join(lineEnd) + (endsLine ? lineEnd : "") };
}
