import { diff3Merge } from "node-diff3";
import { isText } from "../text/strings";
import { foldersAbove } from "./file-set";
import { makeFile, sortByPath, type TreeFile } from "./tree";

/** What they all started from, and two sets of changes to it. */
export interface Sides<T> {
  readonly base: T;
  readonly mine: T;
  readonly theirs: T;
}

/** Lines that both sides changed, each in its own way. `line` counts from 1, in `mine`. */
export interface LineConflict extends Sides<string> {
  readonly line: number;
}

export interface FileConflict {
  readonly path: string;
  /** `whole`: it cannot be merged by lines, or one side has a folder there. `removed`: one side removed what the other changed. */
  readonly kind: "lines" | "whole" | "removed";
  readonly lines: readonly LineConflict[];
}

/** The work can grow with the square of this. */
const MAX_LINES = 20_000;

const splitLines = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const withLf = (text: string) => text.replaceAll("\r\n", "\n");
const isCrlf = (text: string) => text.includes("\r\n") && !/(?<!\r)\n/.test(text);

/** Where lines conflict, the text has `mine`. Line ends that were converted throughout are no edit: it has those of `theirs`. */
export function mergeText({ base, mine, theirs }: Sides<string>): {
  text: string;
  conflicts: LineConflict[];
} {
  const linesOf = (text: string) => splitLines(isCrlf(text) ? withLf(text) : text);
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  const text = regions.flatMap(({ ok, conflict }) => ok ?? conflict.a).join("");
  const conflicts = regions.flatMap(({ conflict }) => {
    if (!conflict) return [];
    const { a, o, b, aIndex } = conflict;
    return { line: aIndex + 1, base: o.join(""), mine: a.join(""), theirs: b.join("") };
  });
  return { text: isCrlf(theirs) ? text.replace(/\r?\n/g, "\r\n") : text, conflicts };
}

/** Only text that is saved again as the same bytes can be merged. */
export function mergeableText(bytes: Uint8Array = new Uint8Array()): string | undefined {
  if (!isText(bytes)) return undefined;
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return text.split("\n", MAX_LINES + 1).length > MAX_LINES ? undefined : text;
  } catch {
    return undefined;
  }
}

const isSame = (a?: TreeFile, b?: TreeFile) => a?.sha256 === b?.sha256 && a?.mode === b?.mode;

function mergeFile(
  path: string,
  { base, mine, theirs }: Sides<TreeFile | undefined>,
): { file?: TreeFile; conflict?: FileConflict } {
  if (isSame(base, mine)) return { file: theirs };
  if (isSame(base, theirs) || isSame(mine, theirs)) return { file: mine };
  if (!mine || !theirs) return { file: mine, conflict: { path, kind: "removed", lines: [] } };

  const mode = mine.mode === base?.mode ? theirs.mode : mine.mode;
  if (mine.sha256 === base?.sha256) return { file: { ...theirs, mode } };
  if (theirs.sha256 === base?.sha256 || theirs.sha256 === mine.sha256) return { file: { ...mine, mode } };
  const [was, ours, others] = [base, mine, theirs].map((file) => mergeableText(file?.bytes));
  if (was === undefined || ours === undefined || others === undefined)
    return { file: mine, conflict: { path, kind: "whole", lines: [] } };
  const { text, conflicts: lines } = mergeText({ base: was, mine: ours, theirs: others });
  const file = makeFile(path, text, mode);
  return lines.length > 0 ? { file, conflict: { path, kind: "lines", lines } } : { file };
}

/** A three-way merge of file trees. Wherever there is a conflict, `files` has `mine`, so check `conflicts` first. */
export function mergeTrees(sides: Sides<readonly TreeFile[]>): {
  files: TreeFile[];
  conflicts: FileConflict[];
} {
  const byPath = (files: readonly TreeFile[]) => new Map(files.map((file) => [file.path, file]));
  const [base, mine, theirs] = [byPath(sides.base), byPath(sides.mine), byPath(sides.theirs)];
  const merged = [...new Set([...mine.keys(), ...theirs.keys()])].map((path) =>
    mergeFile(path, { base: base.get(path), mine: mine.get(path), theirs: theirs.get(path) }),
  );
  const files = merged.flatMap(({ file }) => file ?? []);
  const folders = new Set(files.flatMap(({ path }) => foldersAbove(path)));
  const blocked = new Set(files.map(({ path }) => path).filter((path) => folders.has(path)));
  const isBlocked = (path: string) => [path, ...foldersAbove(path)].some((each) => blocked.has(each));
  return {
    files: sortByPath(files.filter(({ path }) => mine.has(path) || !isBlocked(path))),
    conflicts: sortByPath([
      ...merged.flatMap(({ conflict }) => conflict ?? []),
      ...[...blocked].map((path): FileConflict => ({ path, kind: "whole", lines: [] })),
    ]),
  };
}
