import type { Compatibility } from "@/lib/core/analysis/report";
import { groupBy } from "@/lib/core/lists";
import { TARGETS } from "@/lib/harnesses";

/** Titles by target id. A client component takes this as a prop, which keeps the exporters out of the browser. */
export const TARGET_TITLES: Readonly<Record<string, string>> = Object.fromEntries(
  TARGETS.map(({ id, title }) => [id, title]),
);

/** A stored analysis may name a target that has since left the registry. */
export function titleOf(target: string): string {
  return TARGET_TITLES[target] ?? target;
}

export function byTarget<Entry extends Compatibility>(compatibility: readonly Entry[]) {
  return [...groupBy(compatibility, (entry) => entry.target)].map(([target, forms]) => ({
    target,
    title: titleOf(target),
    forms,
  }));
}
