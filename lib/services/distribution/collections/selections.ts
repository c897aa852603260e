import type { Queryable } from "@/db/client";
import { brokenReferences, chosenBy } from "@/lib/core/delivery/chosen";
import { selectsAll, unknownIn } from "@/lib/core/delivery/selection";
import { EVERY_TARGET, loadAcceptances } from "@/lib/services/packages/bundles/losses";
import { componentsOfVersion } from "@/lib/services/packages/selection";
import type { ResolvedEntry } from "../gate/versions";

/** What each entry's selection comes to in the version that it stands for now, by package id. */
export async function describeSelections(db: Queryable, entries: readonly ResolvedEntry[]) {
  const selecting = entries.flatMap(({ pkg, version, selection = {} }) =>
    version && !selectsAll(selection) ? { pkg, version, selection } : [],
  );
  const acceptedOf = await loadAcceptances(
    db,
    selecting.map(({ version }) => version.id),
  );
  const described = [];
  for (const { pkg, version, selection } of selecting) {
    const components = await componentsOfVersion(db, version.id);
    const chosen = chosenBy(selection, components, acceptedOf(version.id, EVERY_TARGET));
    const outcome = {
      selected: { count: chosen.length, of: components.length },
      dropped: unknownIn(selection, components),
      brokenReferences: brokenReferences(components, chosen),
    };
    described.push([pkg.id, outcome] as const);
  }
  return new Map(described);
}
