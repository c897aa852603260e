import type { InventoryItem, Reach, Restriction } from "@/lib/core/analysis/inspection";
import type { VersionRef } from "@/lib/services/packages/find";
import type { ShownLine } from "./diff-lines";

/** How many items, and how many other files, a page shows before it is asked for more. */
export const SHOWN_AT_ONCE = 50;

export interface ShownDiff {
  readonly hunks: readonly (readonly ShownLine[])[];
  /** Why there are no lines. */
  readonly omitted: "too_large" | "binary" | null;
  /** Why the lines are plainer than usual. */
  readonly note?: string;
}

export interface ComparedFile {
  readonly path: string;
  readonly change: "added" | "changed" | "removed" | "unchanged";
  readonly size: number;
  readonly executable: boolean;
  readonly modeChanged: boolean;
  /** It runs, or defines something that does, so it is never folded away. */
  readonly runs: boolean;
  /** The file that calls or loads it. */
  readonly calledBy?: string;
  readonly notAnalysed?: string;
  /** Its lines wait until they are asked for. */
  readonly onRequest: boolean;
  /** Present where the lines came with the page. */
  readonly diff?: ShownDiff;
}

export interface ComparedItem {
  readonly status: "added" | "altered" | "removed";
  readonly item: InventoryItem;
  readonly before?: Pick<InventoryItem, "command" | "when">;
  readonly newReach?: Reach;
  /** The scripts that stand beneath it. One that several items reach stands beneath the first. */
  readonly files: readonly ComparedFile[];
}

/** What differs between two versions, laid out for a page. */
export interface Comparison {
  readonly version: VersionRef;
  readonly from: string | null;
  readonly items: readonly ComparedItem[];
  readonly newReach: Reach;
  readonly removedRestraints: readonly Restriction[];
  readonly addedRestraints: readonly Restriction[];
  /** The changed files that stand beneath no item. */
  readonly files: readonly ComparedFile[];
}

export function filesOf({ items, files }: Pick<Comparison, "items" | "files">): ComparedFile[] {
  return [...items.flatMap((each) => each.files), ...files];
}

export function anchorOf(path: string): string {
  return `file-${encodeURIComponent(path.toWellFormed())}`;
}
