// Which versions need which packages. Nothing here checks access.

import { and, eq, inArray, isNull, ne, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { dependencies, packages, versions } from "@/db/schema/packages";
import { groupBy } from "@/lib/core/lists";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";

const needed = alias(packages, "needed");

/** A name stays open if the package and what needs it were submitted at the same moment. */
const isNeeded = or(
  eq(needed.id, dependencies.packageId),
  and(
    isNull(dependencies.packageId),
    eq(needed.teamId, dependencies.teamId),
    eq(needed.name, dependencies.name),
  ),
);

/** One dependency of a version. */
export interface Need {
  /** As the version names it. */
  readonly name: string;
  readonly range: string | null;
  readonly teamId: string | null;
  /** Null while no package has the name. */
  readonly packageId: string | null;
}

/** What each of these versions needs, by its id. */
export async function needsOf(
  db: Queryable,
  all: readonly { readonly id: string; readonly dependencyCount: number }[],
): Promise<ReadonlyMap<string, readonly Need[]>> {
  const ids = new Set(all.flatMap(({ id, dependencyCount }) => (dependencyCount > 0 ? id : [])));
  if (ids.size === 0) return new Map();
  const { versionId, name, range, teamId, position } = dependencies;
  const rows = await db
    .select({ versionId, name, range, teamId, packageId: needed.id })
    .from(dependencies)
    .leftJoin(needed, isNeeded)
    .where(among(versionId, ids))
    .orderBy(position);
  return groupBy(rows, (row) => row.versionId);
}

/**
 * The versions of other packages that need this one, and that are delivered or wait for review. Another team's count
 * only if this package is visible outside its own team, since they could never get it otherwise.
 */
export function dependentsOf(db: Queryable, packageId: string) {
  const { id, teamId, name, visibility, sharedWith, releasedAt, latestVersionId } = packages;
  return db
    .select({
      pkg: { id, teamId, team: teams.slug, name, visibility, sharedWith, releasedAt, latestVersionId },
      version: versions,
      range: dependencies.range,
    })
    .from(dependencies)
    .innerJoin(needed, isNeeded)
    .innerJoin(versions, eq(versions.id, dependencies.versionId))
    .innerJoin(packages, eq(id, versions.packageId))
    .innerJoin(teams, eq(teams.id, teamId))
    .where(
      and(
        eq(needed.id, packageId),
        ne(id, packageId),
        inArray(versions.state, [...DELIVERABLE_STATES, "pending"]),
        or(
          eq(teamId, needed.teamId),
          ne(needed.visibility, "team"),
          sql`${teamId} = any(${needed.sharedWith})`,
        ),
      ),
    )
    .orderBy(teams.slug, name, versions.sequence);
}

/** The ids of the package, and of all that dependencies tie to it in either direction, in any version. */
export async function linkedPackages(db: Queryable, packageId: string): Promise<ReadonlySet<string>> {
  const linked = new Set([packageId]);
  for (let fresh = [packageId]; fresh.length > 0; ) {
    const edges = await db
      .selectDistinct({ from: versions.packageId, to: needed.id })
      .from(dependencies)
      .innerJoin(needed, isNeeded)
      .innerJoin(versions, eq(versions.id, dependencies.versionId))
      .where(or(among(versions.packageId, fresh), among(needed.id, fresh)));
    fresh = edges.flatMap(({ from, to }) => [from, to]).filter((id) => !linked.has(id));
    for (const id of fresh) linked.add(id);
  }
  return linked;
}
