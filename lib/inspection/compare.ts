import {
  byAspect,
  type Inspection,
  type InventoryItem,
  type Reach,
  type Restriction,
} from "@/lib/core/analysis/inspection";
import { groupBy } from "@/lib/core/lists";

export interface Alteration {
  readonly before: InventoryItem;
  readonly after: InventoryItem;
  /** What this item reaches now and did not before. */
  readonly newReach: Reach;
}

export interface InspectionChanges {
  readonly added: readonly InventoryItem[];
  readonly altered: readonly Alteration[];
  readonly removed: readonly InventoryItem[];
  readonly unchanged: readonly InventoryItem[];
  /** What the package reaches now, and none of its items did before. */
  readonly newReach: Reach;
  readonly removedRestraints: readonly Restriction[];
  readonly addedRestraints: readonly Restriction[];
  /** Those of the newer version. */
  readonly unusedFiles?: readonly string[];
}

function newReach(before: readonly InventoryItem[], after: readonly InventoryItem[]): Reach {
  return byAspect((aspect) => {
    const known = new Set(before.flatMap(({ reach }) => reach[aspect]));
    return [...new Set(after.flatMap(({ reach }) => reach[aspect]))].filter((one) => !known.has(one)).sort();
  });
}

/** Items of one name, such as two hooks of one event, are numbered, and a new one can shift the numbers. */
const family = ({ key }: InventoryItem) => key.replace(/#\d+$/, "");

/** From the closest likeness to the loosest. */
const LIKENESSES: readonly ((item: InventoryItem) => string)[] = [
  (item) => `${family(item)}\n${item.fingerprint}`,
  (item) => `${family(item)}\n${item.command}`,
  family,
];

/** For each new item, the same item in the old version. */
function pair(before: readonly InventoryItem[], after: readonly InventoryItem[]) {
  const pairs = new Map<InventoryItem, InventoryItem>();
  const unpaired = new Set(before);
  for (const likeness of LIKENESSES) {
    const waiting = groupBy([...unpaired].reverse(), likeness);
    for (const item of after.filter((one) => !pairs.has(one))) {
      const old = waiting.get(likeness(item))?.pop();
      if (!old) continue;
      pairs.set(item, old);
      unpaired.delete(old);
    }
  }
  return { pairs, removed: [...unpaired] };
}

function missingFrom(others: readonly Restriction[], restraints: readonly Restriction[]): Restriction[] {
  const keys = new Set(others.map(({ key }) => key));
  return restraints.filter(({ key }) => !keys.has(key));
}

/** What changed between two versions. With no earlier one, everything is added. */
export function compareInspections(before: Inspection | undefined, after: Inspection): InspectionChanges {
  const { items = [], restraints = [] } = before ?? {};
  const { pairs, removed } = pair(items, after.items);
  const altered = after.items.flatMap((item) => {
    const old = pairs.get(item);
    if (!old || old.fingerprint === item.fingerprint) return [];
    return [{ before: old, after: item, newReach: newReach([old], [item]) }];
  });
  return {
    added: after.items.filter((item) => !pairs.has(item)),
    altered,
    removed,
    unchanged: after.items.filter((item) => pairs.get(item)?.fingerprint === item.fingerprint),
    newReach: newReach(items, after.items),
    removedRestraints: missingFrom(after.restraints, restraints),
    addedRestraints: missingFrom(restraints, after.restraints),
    unusedFiles: after.unusedFiles,
  };
}
