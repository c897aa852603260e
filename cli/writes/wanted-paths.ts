import { AppError } from "@/lib/core/errors";
import { parentOf } from "@/lib/core/files/file-set";
import { foldPath, pathError } from "@/lib/core/files/paths";
import { digestOf } from "@/lib/core/install/edit-hashes";
import type { PartRecord } from "./install-record";
import type { LinkResolver } from "./install-root";
import { describePart, identityOf } from "./splice/editable-file";
import { blockText } from "./splice/text-file";
import type { Wanted, WantedBlock, WantedEntry, WantedFile, WantedLink } from "./wanted";

export interface WantedPart extends PartRecord {
  readonly value: unknown;
}

/** All that is wanted of one path. */
export interface WantedPath {
  readonly owners: Set<string>;
  secret: boolean;
  readonly whole?: WantedFile | WantedLink;
  /** By identity, in the order in which they are written. */
  readonly parts: Map<string, WantedPart>;
}

function clash(what: string, owners: Iterable<string>): AppError {
  const names = [...new Set(owners)];
  const message =
    names.length > 1
      ? `${names.join(" and ")} both want ${what}, with different content. Remove one of them.`
      : `${names[0]} wants ${what} twice, with different content for two targets. Choose one of them with --target.`;
  return new AppError("conflict", "install_conflict", `${message} Nothing was written.`, { owners: names });
}

function isSameWhole(a: WantedFile | WantedLink, b: Wanted): boolean {
  if (a.kind === "link") return b.kind === "link" && a.to === b.to;
  return b.kind === "file" && a.sha256 === b.sha256 && a.mode === b.mode;
}

function partOf(item: WantedEntry | WantedBlock): WantedPart {
  const owners = [item.owner];
  if (item.kind === "block") {
    if (/[\r\n]|-->/.test(item.id))
      throw pathError("edit_invalid", item.path, "is given a section with a bad id.");
    const value = blockText(item.text);
    return { op: "block", key: [item.id], digest: digestOf(value), value, owners };
  }
  if (item.key.length === 0 || item.key.includes("__proto__") || item.value === undefined) {
    throw pathError("edit_invalid", item.path, "is given an entry without a usable key and value.");
  }
  const value: unknown = JSON.parse(JSON.stringify(item.value));
  return { op: item.op, key: item.key, digest: digestOf(value), value, owners };
}

function addPart(path: string, { parts }: WantedPath, part: WantedPart): void {
  const same = parts.get(identityOf(part));
  if (!same) {
    parts.set(identityOf(part), part);
    return;
  }
  const owners = [...new Set([...same.owners, ...part.owners])];
  if (same.digest !== part.digest && same.op !== "default" && part.op !== "default") {
    throw clash(`${describePart(part)} in ${path}`, owners);
  }
  parts.set(identityOf(part), { ...(same.op === "default" && part.op === "set" ? part : same), owners });
}

/** An entry cannot lie inside a value that is owned as a whole. */
function checkNesting(path: string, { parts, owners }: WantedPath): void {
  const blocks = [...parts.values()].filter(({ op }) => op === "block").length;
  if (blocks > 0 && blocks < parts.size) throw clash(path, owners);
  for (const part of parts.values()) {
    for (let depth = part.key.length - (part.op === "append" ? 0 : 1); depth > 0; depth--) {
      const outer = parts.get(identityOf({ ...part, op: "set", key: part.key.slice(0, depth) }));
      if (outer) throw clash(`${describePart(outer)} in ${path}`, [...outer.owners, ...part.owners]);
    }
  }
}

function checkOverlaps(wantedPaths: ReadonlyMap<string, WantedPath>): void {
  const folded = new Map<string, WantedPath>();
  for (const [path, wantedHere] of wantedPaths) {
    const key = foldPath(path);
    const other = folded.get(key);
    if (other) throw clash(path, [...other.owners, ...wantedHere.owners]);
    folded.set(key, wantedHere);
    if (wantedHere.parts.size > 0) checkNesting(path, wantedHere);
  }
  const checked = new Set([""]);
  for (const [path, wantedHere] of folded) {
    for (let folder = parentOf(path); !checked.has(folder); folder = parentOf(folder)) {
      checked.add(folder);
      const other = folded.get(folder);
      if (other) throw clash(folder, [...other.owners, ...wantedHere.owners]);
    }
  }
}

/** Groups what is wanted by its real path. What several owners or targets want alike appears once. */
export function groupByPath(wanted: readonly Wanted[], resolver: LinkResolver): Map<string, WantedPath> {
  const wantedPaths = new Map<string, WantedPath>();
  for (const item of wanted) {
    const isWhole = item.kind === "file" || item.kind === "link";
    const path = isWhole ? resolver.resolveFolders(item.path) : resolver.resolveAll(item.path);
    // The user's own link already leads there.
    if (item.kind === "link" && resolver.resolveFolders(item.to) === path) continue;
    const wantedHere = wantedPaths.get(path) ?? {
      owners: new Set(),
      secret: false,
      whole: isWhole ? item : undefined,
      parts: new Map(),
    };
    wantedPaths.set(path, wantedHere);
    wantedHere.owners.add(item.owner);
    wantedHere.secret ||= Boolean(item.secret);
    if (wantedHere.whole ? !isSameWhole(wantedHere.whole, item) : isWhole)
      throw clash(path, wantedHere.owners);
    if (!isWhole) addPart(path, wantedHere, partOf(item));
  }
  checkOverlaps(wantedPaths);
  return wantedPaths;
}
