import type { FileMode } from "@/lib/core/files/tree";
import type { ConfigEdit, KeyEdit } from "@/lib/core/install/config-edits";
import { sha256 } from "./disk";

interface Owned {
  /** Who wants it, as people should read it: `team/name`, or `.agents/agents.json`. */
  readonly owner: string;
  /** `/`-separated and relative to the install root. After `~/` it is relative to the home folder. */
  readonly path: string;
  /** It holds a secret: refused where git would take it, and a new file is readable by its owner only. */
  readonly secret?: boolean;
}

export interface WantedFile extends Owned {
  readonly kind: "file";
  readonly mode: FileMode;
  readonly sha256: string;
  /** Called only if the file has to be written. */
  read(): Uint8Array;
}

/** A symbolic link, or a copy where links cannot be made. Nothing else may be wanted beneath it. */
export interface WantedLink extends Owned {
  readonly kind: "link";
  /** A file or folder, relative to the install root. */
  readonly to: string;
}

/** One key or list item of a JSON, JSONC, TOML or YAML file. */
export interface WantedEntry extends Owned, Omit<KeyEdit, "file"> {
  readonly kind: "entry";
}

/** Marked lines of a text file, such as AGENTS.md or .gitignore. */
export interface WantedBlock extends Owned {
  readonly kind: "block";
  readonly id: string;
  readonly text: string;
}

export type Wanted = WantedFile | WantedLink | WantedEntry | WantedBlock;

/** A file of the user's that a command saves in the same step, such as the lockfile. It is never ours. */
export interface Saved {
  readonly path: string;
  /** Absent to delete the file. */
  readonly content?: string | Uint8Array;
  /** For a new file. */
  readonly executable?: boolean;
  readonly secret?: boolean;
}

export function wantFile(
  owner: string,
  path: string,
  content: string | Uint8Array,
  mode: FileMode = "644",
): WantedFile {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return { kind: "file", owner, path, mode, sha256: sha256(bytes), read: () => bytes };
}

/** A bundle's edit. */
export function wantEdit(owner: string, edit: ConfigEdit): WantedEntry | WantedBlock {
  const { file: path } = edit;
  if (edit.op === "section") return { kind: "block", owner, path, id: edit.id, text: edit.text };
  return { kind: "entry", owner, path, op: edit.op, key: edit.key, value: edit.value };
}

export const placeOf = (item: Wanted) =>
  JSON.stringify([item.path, item.kind === "block" ? item.id : item.kind === "entry" && item.key]);
export const isSamePlace = (a: Wanted, b: Wanted) => placeOf(a) === placeOf(b);
