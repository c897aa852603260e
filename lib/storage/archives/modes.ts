import type { FileMode } from "@/lib/core/files/tree";

/** What a Unix mode says an entry is, as zips and git trees record it. */
export const TYPE = { unset: 0, folder: 0o040000, file: 0o100000, link: 0o120000, submodule: 0o160000 };

export function typeOf(mode: number): number {
  return mode & 0o170000;
}

/** As in git, only the owner's execute bit counts. */
export function modeOf(permissions: number): FileMode {
  return permissions & 0o100 ? "755" : "644";
}
