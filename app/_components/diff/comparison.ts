import type { InventoryItem, Place, Reach, Restriction } from "@/lib/core/analysis/inspection";
import type { LineEnds } from "@/lib/core/files/line-ends";
import type { VersionRef } from "@/lib/services/packages/find";
import type { ShownLine } from "./diff-lines";

/** How many items, and how many other files, a page shows before it is asked for more. */
export const SHOWN_AT_ONCE = 50;

export interface ShownDiff {
  readonly hunks: readonly (readonly ShownLine[])[];
  /** Why there are no lines. */
  readonly omitted: "too_large" | "binary" | null;
  /** What all its line ends were converted to. */
  readonly lineEnds?: LineEnds;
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
  /** It is unused, and holds code that could not be followed. */
  readonly hasBlindSpots?: boolean;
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
  /** An earlier item that touches just the same, so that is not listed again. */
  readonly sameAs?: Place;
  /** The scripts that stand beneath it. One that several items reach stands beneath the first. */
  readonly files: readonly ComparedFile[];
}

/** What differs between two versions, laid out for a page. */
export interface Comparison {
  readonly version: VersionRef;
  readonly from: string | null;
  readonly items: readonly ComparedItem[];
  /** The new ones that let no script run, which are listed by tool. */
  readonly grants: readonly InventoryItem[];
  readonly newReach: Reach;
  readonly removedRestraints: readonly Restriction[];
  readonly addedRestraints: readonly Restriction[];
  /** The changed files that stand beneath no item. */
  readonly files: readonly ComparedFile[];
  /** The changed tests and documents that no harness loads and nothing runs. */
  readonly unusedFiles: readonly ComparedFile[];
}

export function filesOf({
  items,
  files,
  unusedFiles,
}: Pick<Comparison, "items" | "files" | "unusedFiles">): ComparedFile[] {
  return [...items.flatMap((each) => each.files), ...files, ...unusedFiles];
}

export function anchorOf(path: string): string {
  return `file-${encodeURIComponent(path.toWellFormed())}`;
}
