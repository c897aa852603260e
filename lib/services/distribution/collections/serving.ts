import { and, eq, isNotNull, isNull, ne, type SQL, sql } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { collectionEntries, collections } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import { NEWEST } from "@/lib/api/selectors";
import { groupBy } from "@/lib/core/lists";
import type { Shortfall } from "@/lib/core/publishing/review-policy";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import { isFromElsewhere } from "@/lib/services/packages/find";
import { inTeamsWithRole } from "@/lib/services/packages/visible";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { shortfallsByTeam, shortfallsIn } from "@/lib/services/review/other-teams";
import { type Collection, readersMaySee, selectCollections } from "../find-collection";
import { ENTRY_PACKAGE, type Entry } from "../gate/entries";
import { resolveEntries } from "../gate/versions";
import { visibleCollections } from "./list";

/** What these collections ask for of these packages, where their readers may see it, in the collections' order. */
async function entriesAcross(db: Queryable, where: SQL | undefined, packageIds: readonly string[]) {
  const all = await selectCollections(db, where);
  const { collectionId, kind, value } = collectionEntries;
  const chosen = await db
    .select({ collectionId, pkg: ENTRY_PACKAGE, selector: { kind, value } })
    .from(collectionEntries)
    .innerJoin(packages, eq(packages.id, collectionEntries.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(
      and(
        among(
          collectionId,
          all.map(({ id }) => id),
        ),
        among(packages.id, packageIds),
      ),
    )
    .orderBy(collectionEntries.addedAt, teams.slug, packages.name);
  const released = await db
    .select(ENTRY_PACKAGE)
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(among(packages.id, packageIds), isNotNull(packages.releasedAt)));

  const chosenIn = groupBy(chosen, (entry) => entry.collectionId);
  const ofTeam = (teamId: string) =>
    released.filter((pkg) => pkg.teamId === teamId || pkg.sharedWith.includes(teamId));
  const entriesIn = ({ id, name, teamId }: Collection): Entry[] | undefined =>
    name === ALL ? ofTeam(teamId).map((pkg) => ({ pkg, selector: NEWEST })) : chosenIn.get(id);
  return all.flatMap((collection) =>
    (entriesIn(collection) ?? []).flatMap((entry) =>
      readersMaySee(collection, entry.pkg) ? { ...entry, collection } : [],
    ),
  );
}

/** Which version of each of these packages is delivered by each collection that the caller may read. */
export async function collectionsServing({ hub: { db }, actor }: Context, packageIds: readonly string[]) {
  const entries = await entriesAcross(db, visibleCollections(actor), packageIds);
  const serving = [];
  for (const [teamId, ofTeam] of groupBy(entries, ({ collection }) => collection.teamId)) {
    const foreignIds = ofTeam.flatMap(({ pkg }) => (isFromElsewhere(pkg, teamId) ? pkg.id : []));
    const belowPolicy = await shortfallsIn(db, teamId, foreignIds);
    for (const { pkg, version, collection } of await resolveEntries(db, ofTeam, belowPolicy)) {
      if (!version) continue;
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
  const isReviewed = inTeamsWithRole(actor, "reviewer", collections.teamId);
  const foreign = await db
    .select({ teamId: collections.teamId, ids: sql<string[]>`array_agg(${packages.id})` })
    .from(collections)
    .innerJoin(collectionEntries, eq(collectionEntries.collectionId, collections.id))
    .innerJoin(packages, eq(packages.id, collectionEntries.packageId))
    .where(and(isReviewed, isNull(collections.deletedAt), ne(packages.teamId, collections.teamId)))
    .groupBy(collections.teamId);
  const moved = await db
    .select({ teamId: teams.id, ids: sql<string[]>`array_agg(${packages.id})` })
    .from(packages)
    .innerJoin(teams, sql`${teams.id} = any(${packages.sharedWith} || ${packages.teamId})`)
    .where(and(packages.wasMoved, inTeamsWithRole(actor, "reviewer", teams.id)))
    .groupBy(teams.id);
  const byTeam = [...groupBy([...foreign, ...moved], ({ teamId }) => teamId)];
  const short = await shortfallsByTeam(
    db,
    new Map(byTeam.map(([teamId, rows]) => [teamId, [...new Set(rows.flatMap(({ ids }) => ids))]])),
  );
  if (short.length === 0) return [];

  // Only an entry whose package has such a version needs resolving.
  const shortfalls = new Map(short.map((each) => [`${each.teamId} ${each.versionId}`, each.shortfall]));
  const inShortTeams = among(collections.teamId, new Set(short.map(({ teamId }) => teamId)));
  const entries = await entriesAcross(db, inShortTeams, [
    ...new Set(short.map(({ packageId }) => packageId)),
  ]);
  const needed = new Map<string, NeededEndorsement>();
  for (const { pkg, version, collection } of await resolveEntries(db, entries)) {
    const shortfall = version && shortfalls.get(`${collection.teamId} ${version.id}`);
    if (!version || !shortfall) continue;
    const key = `${collection.team} ${labelOf(pkg, version)}`;
    const about = { team: pkg.team, name: pkg.name, version: version.version, digest: version.digest };
    const item = needed.get(key) ?? { ...about, forTeam: collection.team, collections: [], shortfall };
    item.collections.push(collection.name);
    needed.set(key, item);
  }
  return [...needed.values()];
}
