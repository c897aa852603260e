import { and, eq, inArray, ne, not } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { memberships, teams, users } from "@/db/schema/accounts";
import { collectionEntries, collections, pullKeys } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import type { Actor } from "@/lib/core/access/permissions";
import { isWorkingKey } from "@/lib/services/identity/credentials/working";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { findPackage, historyOf, type PackageRef, type Version } from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import { collectionsHolding, visibleCollections } from "../collections/list";
import { type Collection, findCollection, selectCollections } from "../find-collection";
import type { Foresight } from "../gate/foresee";
import { type ResolvedEntry, resolveCollection } from "../gate/versions";
import { type Delivery, deliveriesFrom } from "./deliveries";

/** What a decision can change: a package everywhere, a collection or one entry of it, or what a policy lets in. */
export type Scope =
  | { readonly package: PackageRef }
  | { readonly collection: CollectionRef; readonly entry?: PackageRef }
  | { readonly policyOf: string | null };

export interface Snapshot {
  readonly deliveries: readonly Delivery[];
  readonly versions: readonly Pick<Version, "version" | "state">[];
  /** The pull keys whose owners may not read the collection. */
  readonly keysShutOut: number;
}

/** The harnesses that the scope's team uses, or the hub. */
export async function harnessesUsedIn(db: Queryable, scope: Scope) {
  const slug =
    "policyOf" in scope ? scope.policyOf : ("package" in scope ? scope.package : scope.collection).team;
  const [team] = slug ? await db.select({ id: teams.id }).from(teams).where(eq(teams.slug, slug)) : [];
  return harnessesUsedBy(db, team?.id);
}

/** A policy decides only which of other teams' versions a collection delivers. */
function withOtherTeamsPackages(db: Queryable, actor: Actor, team: string | null) {
  const ids = db
    .select({ id: collectionEntries.collectionId })
    .from(collectionEntries)
    .innerJoin(packages, eq(packages.id, collectionEntries.packageId))
    .where(ne(packages.teamId, collections.teamId));
  const ofTeam = team === null ? undefined : eq(teams.slug, team);
  return selectCollections(db, and(visibleCollections(actor), inArray(collections.id, ids), ofTeam));
}

function countKeysShutOut(db: Queryable, { id, teamId, visibility }: Collection): Promise<number> | number {
  if (visibility !== "team") return 0;
  const members = db
    .select({ id: memberships.userId })
    .from(memberships)
    .where(eq(memberships.teamId, teamId));
  const outsiders = db
    .select({ id: users.id })
    .from(users)
    .where(and(not(users.isAdmin), not(inArray(users.id, members))));
  return db.$count(
    pullKeys,
    and(eq(pullKeys.collectionId, id), isWorkingKey, inArray(pullKeys.ownerId, outsiders)),
  );
}

/** What is delivered within the scope, as far as the actor may see it. */
export async function snapshotOf(
  db: Queryable,
  actor: Actor,
  scope: Scope,
  foresee: Foresight,
): Promise<Snapshot> {
  async function deliveriesIn(
    all: readonly Collection[],
    wanted: (entry: ResolvedEntry) => boolean,
    packageId?: string,
  ) {
    const deliveries: Delivery[][] = [];
    for (const collection of all) {
      const entries = await resolveCollection(db, collection, { packageId });
      deliveries.push(await deliveriesFrom(foresee, collection, entries.filter(wanted)));
    }
    return deliveries.flat();
  }

  if ("package" in scope) {
    const pkg = await findPackage(db, actor, scope.package, "package.read");
    const deliveries = await deliveriesIn(await collectionsHolding(db, actor, pkg), () => true, pkg.id);
    return { deliveries, versions: await historyOf(db, pkg.id), keysShutOut: 0 };
  }
  if ("collection" in scope) {
    const collection = await findCollection(db, actor, scope.collection, "collection.read");
    const { entry } = scope;
    const deliveries = await deliveriesIn(
      [collection],
      ({ pkg }) => !entry || labelOf(pkg) === labelOf(entry),
    );
    return { deliveries, versions: [], keysShutOut: await countKeysShutOut(db, collection) };
  }
  const affected = await withOtherTeamsPackages(db, actor, scope.policyOf);
  const deliveries = await deliveriesIn(affected, ({ pkg, forTeamId }) => pkg.teamId !== forTeamId);
  return { deliveries, versions: [], keysShutOut: 0 };
}
