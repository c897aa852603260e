import { sha256Hex } from "../text/hash";

export type FileMode = "644" | "755";

/** A file as a tree lists it. The path is NFC, `/`-separated and relative. */
export interface TreeEntry {
  readonly path: string;
  readonly mode: FileMode;
  /** SHA-256 of the bytes, in hex. */
  readonly sha256: string;
  readonly size: number;
}

export interface TreeFile extends TreeEntry {
  readonly bytes: Uint8Array;
}

/** A file or folder of an upload that is in no package. */
export interface Skipped {
  readonly path: string;
  readonly reason: string;
  /** Set when it belongs to a package that was found but refused. */
  readonly code?: string;
}

const utf8 = new TextEncoder();

export function makeFile(path: string, content: Uint8Array | string, mode: FileMode = "644"): TreeFile {
  const bytes = typeof content === "string" ? utf8.encode(content) : content;
  return { path, mode, bytes, size: bytes.length, sha256: sha256Hex(bytes) };
}

export function entryOf({ path, mode, sha256, size }: TreeEntry): TreeEntry {
  return { path, mode, sha256, size };
}

/** Orders by UTF-8 bytes, which is code point order. `<` compares UTF-16 units and differs past U+FFFF. */
export function comparePaths(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
  }
  return a.length - b.length;
}

export function sortByPath<T extends { readonly path: string }>(files: readonly T[]): T[] {
  return files.toSorted((a, b) => comparePaths(a.path, b.path));
}

/** One `<mode> <sha256> <path>\n` line per file, in path order. */
export function treeListing(entries: readonly TreeEntry[]): string {
  const lines = sortByPath(entries).map(({ mode, sha256, path }) => `${mode} ${sha256} ${path}\n`);
  return lines.join("");
}

export function treeDigest(entries: readonly TreeEntry[]): string {
  return `sha256:${sha256Hex(treeListing(entries))}`;
}

export function totalSize(entries: readonly TreeEntry[]): number {
  return entries.reduce((sum, entry) => sum + entry.size, 0);
}
