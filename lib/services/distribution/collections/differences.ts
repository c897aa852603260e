import type { Queryable } from "@/db/client";
import type { Selector } from "@/lib/api/selectors";
import type { Actor } from "@/lib/core/access/permissions";
import type { Selection } from "@/lib/core/delivery/selection";
import { comparePaths } from "@/lib/core/files/tree";
import { sha256Hex } from "@/lib/core/text/hash";
import { labelOf } from "@/lib/services/platform/labels";
import type { Collection } from "../find-collection";
import { ownEntries, resolveCollection } from "../gate/collection";
import type { Entry } from "../gate/entries";
import type { ResolvedEntry } from "../gate/versions";
import { seesEntry } from "./audience";

/** The same for two entries that ask for a package in the same way. */
export function revisionOf({ selector, selection = {} }: Omit<Entry, "pkg">): string {
  const { only = null, except = [], waived = [] } = selection;
  return sha256Hex(JSON.stringify([selector.kind, selector.value, only, except, waived])).slice(0, 16);
}

/** Each package of either list, by name, with its entry in both. */
export function pairsOf<E extends Entry>(before: readonly E[], after: readonly E[]) {
  const byId = (entries: readonly E[]) => new Map(entries.map((entry) => [entry.pkg.id, entry]));
  const [was, willBe] = [byId(before), byId(after)];
  return [...new Map([...was, ...willBe])]
    .map(([id, { pkg }]) => ({ pkg, before: was.get(id), after: willBe.get(id) }))
    .sort((a, b) => comparePaths(labelOf(a.pkg), labelOf(b.pkg)));
}

export interface Side {
  readonly selector: Selector;
  readonly selection: Selection;
  readonly version: string | null;
}

/** What other entries would do to one package of a collection. */
export interface Difference {
  readonly team: string;
  readonly name: string;
  /** `refused` is a package that the collection cannot hold. */
  readonly change: "added" | "removed" | "version" | "selector" | "selection" | "refused" | "none";
  readonly before: Side | null;
  readonly after: Side | null;
  /** Why it would not be delivered as one might expect. */
  readonly warning: string | null;
}

function sideOf(entry: ResolvedEntry | undefined): Side | null {
  if (!entry) return null;
  const { selector, selection = {}, version } = entry;
  return { selector, selection, version: version?.version ?? null };
}

function changeBetween(before: Side | null, after: Side | null): Difference["change"] {
  if (!before) return "added";
  if (!after) return "removed";
  if (before.version !== after.version) return "version";
  if (revisionOf({ selector: before.selector }) !== revisionOf({ selector: after.selector }))
    return "selector";
  return revisionOf(before) === revisionOf(after) ? "none" : "selection";
}

/** What would change if the collection had these entries, under its own team's policy and its own visibility. */
export async function differencesWith(
  db: Queryable,
  actor: Actor,
  collection: Collection,
  entries: readonly Entry[],
): Promise<Difference[]> {
  const current = ownEntries(await resolveCollection(db, collection)).filter(({ pkg }) =>
    seesEntry(actor, collection, pkg),
  );
  const asked = entries.map(({ pkg, selector, selection }) => ({ pkg, selector, selection }));
  return pairsOf(current, ownEntries(await resolveCollection(db, collection, { entries: asked }))).map(
    (pair) => {
      const { team, name } = pair.pkg;
      const [before, after, obstacle] = [sideOf(pair.before), sideOf(pair.after), pair.after?.obstacle];
      if (obstacle?.code === "not_visible") {
        const warning = `Not every reader of ${labelOf(collection)} may see it.`;
        return { team, name, change: "refused", before, after: null, warning };
      }
      const warning = obstacle
        ? `${labelOf(collection)} would deliver nothing of it. ${obstacle.message}`
        : null;
      return { team, name, change: changeBetween(before, after), before, after, warning };
    },
  );
}
