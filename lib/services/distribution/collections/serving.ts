import { and, eq, inArray, ne, or } from "drizzle-orm";
import { collectionEntries, collections } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import type { Shortfall } from "@/lib/core/publishing/review-policy";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import { inTeamsWithRole } from "@/lib/services/packages/visible";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { shortfallsIn } from "@/lib/services/review/other-teams";
import { selectCollections } from "../find-collection";
import { resolveCollection } from "../gate/versions";
import { visibleCollections } from "./list";

/** Which version of each of these packages is delivered by each collection that the caller may read. */
export async function collectionsServing({ hub: { db }, actor }: Context, packageIds: readonly string[]) {
  const ids = [...new Set(packageIds)];
  const withEntry = db
    .select({ id: collectionEntries.collectionId })
    .from(collectionEntries)
    .where(inArray(collectionEntries.packageId, ids));
  const homeTeams = db.select({ id: packages.teamId }).from(packages).where(inArray(packages.id, ids));
  const mayHold = or(
    inArray(collections.id, withEntry),
    and(eq(collections.name, ALL), inArray(collections.teamId, homeTeams)),
  );

  const serving = [];
  for (const collection of await selectCollections(db, and(visibleCollections(actor), mayHold))) {
    for (const { pkg, version } of await resolveCollection(db, collection)) {
      if (!version || !ids.includes(pkg.id)) continue;
      serving.push({
        packageId: pkg.id,
        version: version.version,
        collection: { team: collection.team, name: collection.name },
      });
    }
  }
  return serving;
}

interface NeededEndorsement {
  readonly team: string;
  readonly name: string;
  readonly version: string;
  readonly digest: string;
  /** The team whose policy it falls short of, and that team's collections that want it. */
  readonly forTeam: string;
  readonly collections: string[];
  readonly shortfall: Shortfall;
}

/** Other teams' versions that a collection would deliver if the caller's team approved them too. */
export async function listEndorsementsNeeded({ hub: { db }, actor }: Context): Promise<NeededEndorsement[]> {
  const withForeignEntry = db
    .select({ id: collectionEntries.collectionId })
    .from(collectionEntries)
    .innerJoin(packages, eq(packages.id, collectionEntries.packageId))
    .where(ne(packages.teamId, collections.teamId));
  const where = and(
    inTeamsWithRole(actor, "reviewer", collections.teamId),
    inArray(collections.id, withForeignEntry),
  );

  const needed = new Map<string, NeededEndorsement>();
  for (const collection of await selectCollections(db, where)) {
    const entries = await resolveCollection(db, collection, { ignorePolicy: true });
    const shortfalls = await shortfallsIn(
      db,
      collection.teamId,
      entries.map(({ pkg }) => pkg.id),
    );
    for (const { pkg, version } of entries) {
      const shortfall = version && shortfalls.get(version.id);
      if (!version || !shortfall) continue;
      const key = `${collection.team} ${labelOf(pkg, version)}`;
      const about = { team: pkg.team, name: pkg.name, version: version.version, digest: version.digest };
      const item = needed.get(key) ?? { ...about, forTeam: collection.team, collections: [], shortfall };
      item.collections.push(collection.name);
      needed.set(key, item);
    }
  }
  return [...needed.values()];
}
