// What people have changed in installed packages.

import { readIfThere, sha256, statOf } from "@/cli/writes/disk";
import { fileAt, type InstallRoot } from "@/cli/writes/install-root";
import { filesUnder } from "@/cli/writes/links";
import { plainHash } from "@/cli/writes/plan-whole";
import { additionsTo } from "@/cli/writes/splice/additions";
import { blockText, TextFile } from "@/cli/writes/splice/text-file";
import { placeOf, type Wanted, wantFile } from "@/cli/writes/wanted";
import { baseName, parentOf } from "@/lib/core/files/file-set";
import { mergeableText, mergeText } from "@/lib/core/files/merge";
import type { FileMode } from "@/lib/core/files/tree";
import { digestOf } from "@/lib/core/install/edit-hashes";
import { modeOf } from "@/lib/storage/archives/modes";
import { openText, settingAt } from "../project/config-files";

/** Left by editors and by running a skill's scripts. */
const CLUTTER = /(^|\/)(\.DS_Store|\.venv|node_modules|__pycache__|\.env(\.\w+)?|[^/]*\.sw[po]|[^/]*~)(\/|$)/;

export interface LocalEdit {
  readonly owner: string;
  readonly path: string;
  /** The section of a shared text file, or the key in a settings file. */
  readonly section?: string;
  readonly key?: readonly string[];
  /** As installed, and as it is now. One is absent for a file that was added or deleted. */
  readonly before?: Uint8Array;
  readonly after?: Uint8Array;
  readonly mode: FileMode;
}

const modeAt = (root: InstallRoot, path: string) => modeOf(statOf(fileAt(root, path))?.mode ?? 0);
const bytesAt = (root: InstallRoot, path: string) =>
  statOf(fileAt(root, path))?.isDirectory() ? undefined : readIfThere(fileAt(root, path));

function editOf(root: InstallRoot, item: Wanted): LocalEdit[] {
  const { owner, path } = item;
  if (item.kind === "file") {
    const after = bytesAt(root, path);
    const plain = (bytes: Uint8Array) => plainHash(bytes) ?? sha256(bytes);
    return after && plain(after) === plain(item.read())
      ? []
      : [{ owner, path, before: item.read(), after, mode: item.mode }];
  }
  const changed = (
    before: string,
    after: string | undefined,
    where: Pick<LocalEdit, "section" | "key">,
  ): LocalEdit[] =>
    after === undefined || after === before
      ? []
      : [
          {
            owner,
            path,
            ...where,
            before: Buffer.from(`${before}\n`),
            after: Buffer.from(`${after}\n`),
            mode: "644",
          },
        ];
  if (item.kind === "block")
    return changed(blockText(item.text), new TextFile(path, openText(root, path).text).bodyOf(item.id), {
      section: item.id,
    });
  if (item.kind === "link" || item.op !== "set") return [];
  const found = settingAt(root, path, item.key);
  return additionsTo(found, digestOf(item.value))
    ? []
    : changed(JSON.stringify(item.value, null, 2), JSON.stringify(found, null, 2), { key: item.key });
}

/** The edits to these items, with the files that were added to their skills. */
export function localEdits(root: InstallRoot, wanted: readonly Wanted[]): LocalEdit[] {
  const items = [...new Map(wanted.map((item) => [`${item.owner} ${placeOf(item)}`, item])).values()];
  const paths = new Set(items.map(({ path }) => path));
  const added = items
    .filter(({ path }) => baseName(path) === "SKILL.md")
    .flatMap(({ owner, path }) => filesUnder(root, parentOf(path)).map((each) => ({ owner, path: each })))
    .filter(({ path }) => !paths.has(path) && !CLUTTER.test(path) && paths.add(path))
    .map(
      ({ owner, path }): LocalEdit => ({ owner, path, after: bytesAt(root, path), mode: modeAt(root, path) }),
    );
  // Where a whole skill or file of its own is missing, it is not installed, which is no edit.
  const isInstalled = ({ path, after }: LocalEdit) =>
    after || (baseName(path) !== "SKILL.md" && isInSkill(root, parentOf(path)));
  return [...items.flatMap((item) => editOf(root, item)).filter(isInstalled), ...added];
}

function isInSkill(root: InstallRoot, folder: string): boolean {
  return (
    folder.includes("/") &&
    (statOf(fileAt(root, `${folder}/SKILL.md`)) !== undefined || isInSkill(root, parentOf(folder)))
  );
}

/** The edits to an old version that the new one holds too, as they are on disk. Replacing those loses nothing. */
export function editsTakenUp(root: InstallRoot, old: readonly Wanted[], wanted: readonly Wanted[]): Wanted[] {
  return localEdits(root, old).flatMap(({ owner, path, section, key, before, after, mode }): Wanted[] => {
    const next = wanted.find(
      (item) =>
        item.path === path &&
        item.owner === owner &&
        (item.kind === "block" ? item.id === section : item.kind === "file"),
    );
    if (key || !after || !next) return [];
    const bytes =
      next.kind === "file"
        ? next.read()
        : Buffer.from(next.kind === "block" ? `${blockText(next.text)}\n` : "");
    const [base, mine, theirs] = [before, after, bytes].map(mergeableText);
    const merged =
      base !== undefined && mine !== undefined && theirs !== undefined && mergeText({ base, mine, theirs });
    const isHeld =
      sha256(after) === sha256(bytes) ||
      (merged && merged.conflicts.length === 0 && merged.text === theirs) ||
      holdsEdit(base, mine, theirs);
    if (!isHeld) return [];
    return [next.kind === "block" ? { ...next, text: mine ?? "" } : wantFile(owner, path, after, mode)];
  });
}

/** For an edit that lies right beside another's, which a merge takes for a conflict. */
function holdsEdit(base?: string, mine?: string, theirs?: string): boolean {
  if (base === undefined || mine === undefined || theirs === undefined) return false;
  const [was, ours, now] = [base, mine, theirs].map((text) => new Set(text.split(/\r?\n/)));
  const added = [...(ours ?? [])].filter((line) => !was?.has(line));
  const removed = [...(was ?? [])].filter((line) => !ours?.has(line));
  return (
    added.length + removed.length > 0 &&
    added.every((line) => now?.has(line)) &&
    !removed.some((line) => now?.has(line))
  );
}
