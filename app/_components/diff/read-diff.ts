import type { DiffLine } from "@/lib/core/files/changes";
import { openDiff } from "@/lib/services/packages/diff";
import type { VersionRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { forgetOnChange, highlight, languageOf } from "../text/highlight";
import type { ShownDiff } from "./comparison";
import type { ShownLine } from "./diff-lines";

const EVERY_LINE = 100_000;

async function coloured(hunk: readonly DiffLine[], language: string): Promise<ShownLine[]> {
  const texts = hunk.map(({ text }) => text.replace(/\r$/, ""));
  const lines = await highlight(texts.join("\n"), language);
  return hunk.map((line, index) => {
    const tokens = lines[index] ?? [];
    // Colour must never change what a reviewer reads.
    const isFaithful = tokens.map(({ content }) => content).join("") === texts[index];
    return isFaithful && tokens.some(({ color }) => color) ? { ...line, tokens } : line;
  });
}

/** Gives a function that reads one file's lines, masked and coloured. `whole` keeps every unchanged line. */
export async function diffReader(
  ctx: Context,
  ref: VersionRef,
  { from, whole }: { from: string | null; whole?: boolean },
): Promise<(path: string) => Promise<ShownDiff>> {
  forgetOnChange(ctx.hub.signals);
  const diff = await openDiff(ctx, ref, { from: from ?? undefined, context: whole ? EVERY_LINE : undefined });
  return async (path) => {
    const { hunks, omitted } = await diff.linesOf(path);
    const language = languageOf(path, hunks[0]?.[0]?.text ?? "");
    return { hunks: await Promise.all(hunks.map((hunk) => coloured(hunk, language))), omitted };
  };
}
