import type { Wanted } from "@/cli/writes/wanted";
import { digestOf } from "@/lib/core/install/edit-hashes";
import { groupBy } from "@/lib/core/lists";
import type { Notice } from "../source";
import { withheld } from "./resolutions";

/** Where an item goes and what it puts there, if only one package can have that place. */
function spotOf(item: Wanted): [spot: string, content: string] | undefined {
  if (item.kind === "file") return [item.path, item.sha256];
  return item.kind === "entry" && item.op === "set"
    ? [`${item.key.join(".")} in ${item.path}`, digestOf(item.value)]
    : undefined;
}

/**
 * Some things have no name to change, such as a setting. Nobody can take a package out of another's collection, so the
 * later one is left out, and the rest is installed. `order` has those packages that may be, the first served first.
 */
export function withoutConflicts(
  wanted: readonly Wanted[],
  order: readonly string[],
): { leftOut: Set<string>; notices: Notice[] } {
  const [leftOut, notices] = [new Set<string>(), [] as Notice[]];
  const taken = new Map<string, { owner: string; content: string }>();
  const byOwner = [...groupBy(wanted, ({ owner }) => owner)].sort(
    ([a], [b]) => order.indexOf(a) - order.indexOf(b),
  );
  for (const [owner, items] of order.length > 0 ? byOwner : []) {
    const spots = items.map(spotOf).filter((spot) => spot !== undefined);
    const [spot] = spots.find(([spot, content]) => (taken.get(spot)?.content ?? content) !== content) ?? [];
    if (spot === undefined || !order.includes(owner)) {
      for (const [each, content] of spots) taken.set(each, { owner, content });
      continue;
    }
    leftOut.add(owner);
    notices.push(
      withheld(
        owner,
        "install_conflict",
        `${owner} is not installed: it wants ${spot} otherwise than ${taken.get(spot)?.owner} does.`,
      ),
    );
  }
  return { leftOut, notices };
}
