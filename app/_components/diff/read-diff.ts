import type { DiffLine } from "@/lib/core/files/changes";
import { openDiff } from "@/lib/services/packages/diff";
import type { VersionRef } from "@/lib/services/packages/find";
import { highlighted } from "@/lib/services/packages/shown-text";
import type { Context } from "@/lib/services/platform/context";
import type { Token } from "@/lib/services/platform/tasks/highlight";
import { languageOf } from "../text/file-kinds";
import { NO_COLOURS } from "../text/plain-note";
import type { ShownDiff } from "./comparison";
import type { ShownLine } from "./diff-lines";

const EVERY_LINE = 100_000;
const NOT_COMPARED = "Comparing the lines took too long, so the old text is shown whole, and then the new.";

const shownText = ({ text }: DiffLine) => text.replace(/\r$/, "");

function coloured(hunk: readonly DiffLine[], lines: readonly Token[][] = []): ShownLine[] {
  return hunk.map((line, index) => {
    const tokens = lines[index] ?? [];
    // Colour must never change what a reviewer reads.
    const isFaithful = tokens.map(({ content }) => content).join("") === shownText(line);
    return isFaithful && tokens.some(({ color }) => color) ? { ...line, tokens } : line;
  });
}

/** Gives a function that reads one file's lines, masked and coloured. `whole` keeps every unchanged line. */
export async function diffReader(
  ctx: Context,
  ref: VersionRef,
  { from, whole }: { from: string | null; whole?: boolean },
): Promise<(path: string) => Promise<ShownDiff>> {
  const diff = await openDiff(ctx, ref, { from: from ?? undefined, context: whole ? EVERY_LINE : undefined });
  return async (path) => {
    const { hunks, omitted, uncompared, lineEnds } = await diff.linesOf(path, { hasDeadline: true });
    if (uncompared) return { hunks, omitted, lineEnds, note: NOT_COMPARED };
    const language = languageOf(path, hunks[0]?.[0]?.text ?? "");
    const pieces = hunks.map((hunk) => ({ text: hunk.map(shownText).join("\n"), language }));
    const { lines, late } = await highlighted(ctx.hub, pieces);
    const note = late ? NO_COLOURS : undefined;
    return { hunks: hunks.map((hunk, index) => coloured(hunk, lines[index])), omitted, lineEnds, note };
  };
}
