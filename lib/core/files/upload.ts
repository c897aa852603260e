import type { AppError } from "../errors";
import type { Skipped, TreeFile } from "./tree";

/** A file that no package can hold, such as a dangling link, or one whose name Windows forbids. */
export interface UnusableFile {
  readonly path: string;
  readonly error: AppError;
}

/** An archive, folder or lone Markdown file once read: checked paths, links resolved, clutter set aside. */
export interface Upload {
  /** Paths are relative to the input, a wrapping folder included. */
  readonly files: readonly TreeFile[];
  readonly skipped: readonly Skipped[];
  /** Only after lenient reading. A package that one of these lies in must be refused. */
  readonly unusable?: readonly UnusableFile[];
  /** The folder's or file's name without its extension: names a package at the top that has no name of its own. */
  readonly name?: string;
}

/** Everything that was left out while an upload was read. */
export function skippedIn({ skipped, unusable = [] }: Upload): Skipped[] {
  return [...skipped, ...unusable.map(({ path, error }) => ({ path, reason: error.message }))];
}
