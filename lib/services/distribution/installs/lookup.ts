import { and, eq, isNotNull } from "drizzle-orm";
import { among } from "@/db/among";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { packages, versions } from "@/db/schema/packages";
import { can } from "@/lib/core/access/permissions";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import { type PackageRef, packageResource, type VersionRef } from "@/lib/services/packages/find";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { ENTRY_PACKAGE, type EntryPackage } from "../gate/entries";

/** Holds for these packages, and for any with the team of one and the name of another. */
function namedBy(refs: readonly PackageRef[]) {
  const [slugs, names] = [new Set(refs.map(({ team }) => team)), new Set(refs.map(({ name }) => name))];
  return and(among(teams.slug, slugs), among(packages.name, names));
}

/** Those of the packages that the caller may see, by `team/name`. An anonymous caller who misses one must sign in. */
export async function packagesSeen({ hub, actor }: Context, refs: readonly PackageRef[]) {
  const rows = await hub.db
    .select({ ...ENTRY_PACKAGE, releasedAt: packages.releasedAt })
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(namedBy(refs));
  const seen = new Map<string, EntryPackage>();
  for (const pkg of rows) {
    if (can(actor, "package.read", packageResource(pkg))) seen.set(labelOf(pkg), pkg);
  }
  if (!actor && refs.some((ref) => !seen.has(labelOf(ref)))) throw notFound(actor);
  return seen;
}

/**
 * Returns a look-up for the versions, among these, that the caller may see and that were ever approved.
 * An anonymous caller who misses a package must sign in.
 */
export async function releasesSeen(ctx: Context, refs: readonly VersionRef[]) {
  const { id, version, state, stateReason } = versions;
  const { name, teamId, visibility, releasedAt } = packages;
  const rows = await ctx.hub.db
    .select({
      id,
      version,
      state,
      stateReason,
      team: teams.slug,
      name,
      teamId,
      visibility,
      releasedAt,
      countedIn: collections.id,
    })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, teamId))
    .leftJoin(collections, and(eq(collections.teamId, teams.id), eq(collections.name, ALL)))
    .where(
      and(
        namedBy(refs),
        among(version, new Set(refs.map((ref) => ref.version))),
        isNotNull(versions.approvedAt),
      ),
    );
  const seen = rows.filter((row) => can(ctx.actor, "package.read", packageResource(row)));
  const released = new Map(seen.map((row) => [labelOf(row, row), row]));
  const releaseOf = (ref: VersionRef) => released.get(labelOf(ref, ref));
  const missed = ctx.actor ? [] : refs.filter((ref) => !releaseOf(ref));
  if (missed.length > 0) await packagesSeen(ctx, missed);
  return releaseOf;
}
