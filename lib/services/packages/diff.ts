import { DiffQuery } from "@/lib/api/calls/packages";
import {
  changesBetween,
  type DiffLine,
  type FileChange,
  replacedLines,
  unchangedLines,
} from "@/lib/core/files/changes";
import { type LineEnds, withSameLineEnds } from "@/lib/core/files/line-ends";
import type { TreeEntry } from "@/lib/core/files/tree";
import { decodeText, isText } from "@/lib/core/text/strings";
import { compareInspections } from "@/lib/inspection/compare";
import { notFound } from "../platform/authorize";
import type { Context } from "../platform/context";
import type { Hub } from "../platform/hub";
import { parseInput } from "../platform/input";
import { listTree } from "./content/trees";
import { inspectionOf } from "./derived";
import { findReadableVersion, type Version, type VersionRef } from "./find";
import { fileMaskerFor } from "./masking";
import { byDeadline, diffOf } from "./shown-text";

const MAX_DIFF_BYTES = 1024 * 1024;

export async function fileChanges(hub: Hub, from: Version | undefined, to: Version): Promise<FileChange[]> {
  return changesBetween(from ? await listTree(hub.db, from.digest) : [], await listTree(hub.db, to.digest));
}

export async function behaviourChanges(hub: Hub, from: Version | undefined, to: Version) {
  return compareInspections(from && (await inspectionOf(hub.db, from.id)), await inspectionOf(hub.db, to.id));
}

/** Whether the files are the same but for their line ends, as in a clone made with `autocrlf`. */
export async function onlyLineEndsDiffer(hub: Hub, from: Version | undefined, to: Version): Promise<boolean> {
  const changes = from ? await fileChanges(hub, from, to) : [];
  const pairs = changes.flatMap(({ before, after }) => {
    const mayBe = before && after && before.mode === after.mode && before.size !== after.size;
    return mayBe && Math.max(before.size, after.size) <= MAX_DIFF_BYTES ? [[before, after] as const] : [];
  });
  if (pairs.length === 0 || pairs.length < changes.length) return false;
  // Latin-1 keeps every byte apart, where UTF-8 would read all bad bytes as one character.
  const read = async ({ sha256 }: TreeEntry) => Buffer.from(await hub.blobs.get(sha256)).toString("latin1");
  for (const [old, current] of pairs) {
    const { before, after } = withSameLineEnds(await read(old), await read(current));
    if (before !== after) return false;
  }
  return true;
}

async function bothEnds({ hub, actor }: Context, ref: VersionRef, raw: unknown) {
  const { version: to } = await findReadableVersion(hub.db, actor, ref);
  const { from, context } = parseInput(DiffQuery, raw);
  const other = from ? await findReadableVersion(hub.db, actor, { ...ref, version: from }) : undefined;
  return { from: other?.version, to, context };
}

/** What differs between two versions: what they run, then which files. */
export async function diffVersions(ctx: Context, ref: VersionRef, raw: unknown = {}) {
  const { from, to } = await bothEnds(ctx, ref, raw);
  return {
    from: from?.version ?? null,
    to: to.version,
    behaviour: await behaviourChanges(ctx.hub, from, to),
    files: await fileChanges(ctx.hub, from, to),
  };
}

/** One end of a comparison, as a function from a file to its masked text. That is undefined for a binary file. */
async function textReader(hub: Hub, version: Version | undefined) {
  const mask = version && (await fileMaskerFor(hub, version));
  return async (entry: TreeEntry | undefined): Promise<string | undefined> => {
    if (!mask || !entry) return "";
    const bytes = await hub.blobs.get(entry.sha256);
    return isText(bytes) ? mask(entry, decodeText(bytes)) : undefined;
  };
}

interface Lines {
  readonly hunks: DiffLine[][];
  /** Why there are none. */
  readonly omitted: "too_large" | "binary" | null;
  /** The deadline was missed, so every line counts as replaced. */
  readonly uncompared?: true;
  /** What all its line ends were converted to. That is not in the hunks. */
  readonly lineEnds?: LineEnds;
}

/** Opens two versions once, for reading many files' lines with secrets masked. An unchanged file comes whole. */
export async function openDiff(ctx: Context, ref: VersionRef, raw: unknown = {}) {
  const { hub } = ctx;
  const { from, to, context } = await bothEnds(ctx, ref, raw);
  const tree = await listTree(hub.db, to.digest);
  const changes = changesBetween(from ? await listTree(hub.db, from.digest) : [], tree);
  const [oldText, newText] = await Promise.all([textReader(hub, from), textReader(hub, to)]);

  async function linesOf(path: string, { hasDeadline = false } = {}): Promise<Lines> {
    const change = changes.find((each) => each.path === path);
    const entry = tree.find((each) => each.path === path);
    if (!change && !entry) throw notFound(ctx.actor);
    if (Math.max(change?.before?.size ?? 0, entry?.size ?? 0) > MAX_DIFF_BYTES)
      return { hunks: [], omitted: "too_large" };

    const [before, after] = await Promise.all([oldText(change?.before), newText(entry)]);
    if (before === undefined || after === undefined) return { hunks: [], omitted: "binary" };
    // A file that only became executable has no changed line, and is worth reading for that very reason.
    const sameBytes = !change || change.before?.sha256 === entry?.sha256;
    if (sameBytes) return { hunks: unchangedLines(after), omitted: null };
    const { lineEnds, ...texts } = withSameLineEnds(before, after);
    const comparing = diffOf(hub, texts.before, texts.after, context);
    const hunks = await (hasDeadline ? byDeadline(hub, comparing) : comparing);
    return hunks
      ? { hunks, omitted: null, lineEnds }
      : { hunks: replacedLines(before, after), omitted: null, uncompared: true };
  }
  return { changes, linesOf };
}

/** One changed file's lines, with secrets masked. */
export async function diffFile(ctx: Context, ref: VersionRef, path: string, raw: unknown = {}) {
  const { changes, linesOf } = await openDiff(ctx, ref, raw);
  const change = changes.find((each) => each.path === path.normalize("NFC"));
  if (!change) throw notFound(ctx.actor);
  return { ...change, ...(await linesOf(change.path)) };
}
