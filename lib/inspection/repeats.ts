// Which items of an inventory would only repeat others.
import type { InventoryItem, Place, Reach } from "@/lib/core/analysis/inspection";

type Followed = Place &
  Partial<Pick<InventoryItem, "scripts" | "reads" | "reach" | "mentionedHosts" | "blindSpots">>;

/**
 * For each item that runs the same scripts to the same effect as an earlier one, where that one is.
 * A plugin often gives one script to many events, and what it touches need be read only once.
 */
export function earlierTwins<Item extends Followed>(items: readonly Item[]): Map<Item, Place> {
  const firsts = new Map<string, Place>();
  const twins = new Map<Item, Place>();
  for (const item of items.filter(({ scripts }) => scripts?.length)) {
    const { path, line, scripts, reads, reach, mentionedHosts, blindSpots } = item;
    const key = JSON.stringify([
      scripts?.map((script) => script.path),
      reads,
      reach,
      mentionedHosts,
      blindSpots,
    ]);
    const first = firsts.get(key);
    if (first) twins.set(item, first);
    else firsts.set(key, { path, line });
  }
  return twins;
}

/** Whether a script's own item would only repeat what is said of an item that calls it. */
export function isCoveredBy(caller: InventoryItem, script: InventoryItem): boolean {
  const aspects = Object.keys(script.reach) as (keyof Reach)[];
  return (
    script.kind === "script" &&
    caller.scripts.some(({ path }) => path === script.path) &&
    aspects.every((aspect) => script.reach[aspect].every((entry) => caller.reach[aspect].includes(entry))) &&
    script.blindSpots.every((spot) =>
      caller.blindSpots.some(({ path, why }) => path === spot.path && why === spot.why),
    )
  );
}
