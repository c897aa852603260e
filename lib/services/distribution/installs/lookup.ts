import { and, eq, isNotNull } from "drizzle-orm";
import { among } from "@/db/among";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { packages, versions } from "@/db/schema/packages";
import { can } from "@/lib/core/access/permissions";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import { type PackageRef, packageResource, type VersionRef } from "@/lib/services/packages/find";
import { presentNames } from "@/lib/services/packages/former-names";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { ENTRY_PACKAGE, type EntryPackage } from "../gate/entries";

/** Holds for these packages, and for any with the team of one and the name of another. */
function namedBy(refs: readonly PackageRef[]) {
  const [slugs, names] = [new Set(refs.map(({ team }) => team)), new Set(refs.map(({ name }) => name))];
  return and(among(teams.slug, slugs), among(packages.name, names));
}

/** Finds each by its name, and those that are missed by what they are called now. `keyOf` names a row or a request. */
async function byAnyName<Ref extends PackageRef, Row extends Ref>(
  { hub }: Context,
  refs: readonly Ref[],
  keyOf: (ref: Ref) => string,
  read: (refs: readonly Ref[]) => Promise<Row[]>,
): Promise<Map<string, Row>> {
  const indexed = async (wanted: readonly Ref[]) =>
    new Map((await read(wanted)).map((row) => [keyOf(row), row]));
  const found = await indexed(refs);
  const missed = refs.filter((ref) => !found.has(keyOf(ref)));
  if (missed.length === 0) return found;
  const presentNameOf = await presentNames(hub.db, missed);
  const renamed = (ref: Ref) => ({ ...ref, ...presentNameOf(ref) });
  const rest = await indexed(missed.map(renamed));
  for (const ref of missed) {
    const row = rest.get(keyOf(renamed(ref)));
    if (row) found.set(keyOf(ref), row);
  }
  return found;
}

const mayRead =
  ({ actor }: Context) =>
  (row: Parameters<typeof packageResource>[0]) =>
    can(actor, "package.read", packageResource(row));

/** Those of the packages that the caller may see, by `team/name`. An anonymous caller who misses one must sign in. */
export async function packagesSeen(
  ctx: Context,
  refs: readonly PackageRef[],
): Promise<Map<string, EntryPackage>> {
  const { hub, actor } = ctx;
  const seen = await byAnyName(
    ctx,
    refs,
    (ref) => labelOf(ref),
    async (wanted) => {
      const rows = await hub.db
        .select({ ...ENTRY_PACKAGE, releasedAt: packages.releasedAt })
        .from(packages)
        .innerJoin(teams, eq(teams.id, packages.teamId))
        .where(namedBy(wanted));
      return rows.filter(mayRead(ctx));
    },
  );
  if (!actor && refs.some((ref) => !seen.has(labelOf(ref)))) throw notFound(actor);
  return seen;
}

async function releasesNamed(ctx: Context, refs: readonly VersionRef[]) {
  const { id, version, state, stateReason } = versions;
  const { name, teamId, visibility, sharedWith, releasedAt } = packages;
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
      sharedWith,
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
  return rows.filter(mayRead(ctx));
}

/**
 * Returns a look-up for the versions, among these, that the caller may see and that were ever approved.
 * An anonymous caller who misses a package must sign in.
 */
export async function releasesSeen(ctx: Context, refs: readonly VersionRef[]) {
  const released = await byAnyName(
    ctx,
    refs,
    (ref) => labelOf(ref, ref),
    (wanted) => releasesNamed(ctx, wanted),
  );
  const releaseOf = (ref: VersionRef) => released.get(labelOf(ref, ref));
  const missed = ctx.actor ? [] : refs.filter((ref) => !releaseOf(ref));
  if (missed.length > 0) await packagesSeen(ctx, missed);
  return releaseOf;
}
