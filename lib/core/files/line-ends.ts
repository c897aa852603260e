export const LINE_ENDS = ["lf", "crlf"] as const;
export type LineEnds = (typeof LINE_ENDS)[number];

function lineEndsOf(text: string): LineEnds | "mixed" | undefined {
  const hasLf = /(?<!\r)\n/.test(text);
  if (!text.includes("\r\n")) return hasLf ? "lf" : undefined;
  return hasLf ? "mixed" : "crlf";
}

/**
 * Two texts to compare. Where a whole file's line ends were converted, as git's `autocrlf` does, both get LF, so
 * that real edits show, and `lineEnds` says what the file has now.
 */
export function withSameLineEnds(
  before: string,
  after: string,
): { before: string; after: string; lineEnds?: LineEnds } {
  const [was, is] = [lineEndsOf(before), lineEndsOf(after)];
  // A single line that gains a CR can change what a script does, so it stays in the diff.
  if (!was || !is || was === is || is === "mixed") return { before, after };
  return { before: before.replaceAll("\r\n", "\n"), after: after.replaceAll("\r\n", "\n"), lineEnds: is };
}

export function lineEndsInWords(lineEnds: string, hasEdits: boolean): string {
  const name = lineEnds.toUpperCase();
  return hasEdits
    ? `Its line ends also changed to ${name}, which is not marked on each line.`
    : `Only line ends differ: they are now ${name}.`;
}
