import type { Skipped, TreeFile } from "./tree";

/** An archive, folder or lone Markdown file once read: checked paths, links resolved, clutter set aside. */
export interface Upload {
  /** Paths are relative to the input, a wrapping folder included. */
  readonly files: readonly TreeFile[];
  readonly skipped: readonly Skipped[];
  /** The folder's or file's name without its extension: names a package at the top that has no name of its own. */
  readonly name?: string;
}
