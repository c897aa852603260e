import { and, eq, inArray, ne, not, or } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { collectionEntries, collections, pullKeys } from "@/db/schema/collections";
import { packages } from "@/db/schema/packages";
import { type Actor, can } from "@/lib/core/access/permissions";
import { isWorkingKey } from "@/lib/services/identity/credentials/working";
import { teamAt, teamNamed } from "@/lib/services/identity/find-team";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { linkedPackages } from "@/lib/services/packages/dependencies/graph";
import {
  historyOf,
  isFromElsewhere,
  type PackageRef,
  packageAt,
  packageResource,
  type Version,
} from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import { asksForDependents, collectionsHolding, visibleCollections } from "../collections/list";
import { type Collection, findCollection, selectCollections } from "../find-collection";
import { resolveCollection } from "../gate/collection";
import type { Foresight } from "../gate/foresee";
import type { ResolvedEntry } from "../gate/versions";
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
  const team = slug ? await teamAt(db, slug) : undefined;
  return harnessesUsedBy(db, team?.id);
}

async function linkedTo(db: Queryable, ref: PackageRef) {
  const pkg = await packageAt(db, ref);
  return pkg && linkedPackages(db, pkg.id);
}

/** A policy decides only which of other teams' versions a collection delivers. */
function withOtherTeamsPackages(db: Queryable, actor: Actor, team: string | null) {
  const ids = db
    .select({ id: collectionEntries.collectionId })
    .from(collectionEntries)
    .innerJoin(packages, eq(packages.id, collectionEntries.packageId))
    .where(or(ne(packages.teamId, collections.teamId), packages.wasMoved));
  const ofTeam = team === null ? undefined : teamNamed(team);
  const mayHoldOthers = or(inArray(collections.id, ids), asksForDependents);
  return selectCollections(db, and(visibleCollections(actor), mayHoldOthers, ofTeam));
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
    // Whoever is offered a package may not see it yet. The verb refuses anyone else.
    const pkg = await packageAt(db, scope.package);
    if (!pkg || !can(actor, "package.read", packageResource(pkg)))
      return { deliveries: [], versions: [], keysShutOut: 0 };
    const linked = await linkedPackages(db, pkg.id);
    const deliveries = await deliveriesIn(
      await collectionsHolding(db, actor, pkg),
      (entry) => linked.has(entry.pkg.id),
      linked.size === 1 ? pkg.id : undefined,
    );
    return { deliveries, versions: await historyOf(db, pkg.id), keysShutOut: 0 };
  }
  if ("collection" in scope) {
    const collection = await findCollection(db, actor, scope.collection, "collection.read");
    const { entry } = scope;
    const linked = entry && (await linkedTo(db, entry));
    const deliveries = await deliveriesIn(
      [collection],
      (each) => !entry || labelOf(each.pkg) === labelOf(entry) || linked?.has(each.pkg.id) === true,
    );
    return { deliveries, versions: [], keysShutOut: await countKeysShutOut(db, collection) };
  }
  const affected = await withOtherTeamsPackages(db, actor, scope.policyOf);
  const deliveries = await deliveriesIn(
    affected,
    ({ pkg, forTeamId, needs, neededBy }) => isFromElsewhere(pkg, forTeamId) || Boolean(needs ?? neededBy),
  );
  return { deliveries, versions: [], keysShutOut: 0 };
}
