import type { Skipped } from "@/lib/core/files/tree";
import { uniqueBy } from "@/lib/core/lists";

/** A package that was turned away carries the code of the refusal; a file that is merely left out has none. */
export function isRefused(skipped: Skipped): boolean {
  return skipped.code !== undefined;
}

/** One entry for each refused package. One that shares its folder is listed file by file, all with one reason. */
export function refusalsIn(skipped: readonly Skipped[]): Skipped[] {
  return uniqueBy(skipped.filter(isRefused), ({ reason }) => reason);
}
