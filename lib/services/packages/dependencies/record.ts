import { and, eq, isNull } from "drizzle-orm";
import type { Queryable, Transaction } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { dependencies, formerNames, packages } from "@/db/schema/packages";
import type { Dependency } from "@/lib/core/model/schema";
import { slugify } from "@/lib/core/text/slug";
import { marketplaceNameOf } from "@/lib/services/identity/teams/collection-names";

/**
 * Where each dependency is looked up. One that names a marketplace of this hub means that collection's team. Any
 * other means the team of the package that needs it.
 */
export async function locateDependencies(db: Queryable, teamId: string, declared: readonly Dependency[]) {
  const known = declared.some(({ marketplace }) => marketplace)
    ? await db
        .select({
          teamId: teams.id,
          team: teams.slug,
          name: collections.name,
          marketplace: collections.marketplace,
        })
        .from(collections)
        .innerJoin(teams, eq(teams.id, collections.teamId))
    : [];
  const teamIds = new Map(known.map((collection) => [marketplaceNameOf(collection), collection.teamId]));
  return declared.map(({ name, marketplace = "", range = null }) => ({
    teamId: teamIds.get(marketplace) ?? teamId,
    name: slugify(name) || name,
    range,
  }));
}

/** Ties each name that is still open to the package that has it, or had it. */
export async function bindDependencies(tx: Transaction, where: { teamId: string } | { versionId: string }) {
  const chosen =
    "teamId" in where ? eq(dependencies.teamId, where.teamId) : eq(dependencies.versionId, where.versionId);
  for (const [names, packageId] of [
    [packages, packages.id],
    [formerNames, formerNames.packageId],
  ] as const)
    await tx
      .update(dependencies)
      .set({ packageId })
      .from(names)
      .where(
        and(
          chosen,
          isNull(dependencies.packageId),
          eq(names.teamId, dependencies.teamId),
          eq(names.name, dependencies.name),
        ),
      );
}

/** A version's files never change, so what is already recorded of it stays. */
export async function recordDependencies(
  tx: Transaction,
  { teamId, versionId }: { teamId: string; versionId: string },
  declared: readonly Dependency[] = [],
): Promise<void> {
  if (declared.length === 0) return;
  const located = await locateDependencies(tx, teamId, declared);
  await tx
    .insert(dependencies)
    .values(located.map((each, position) => ({ ...each, versionId, position })))
    .onConflictDoNothing();
  await bindDependencies(tx, { versionId });
}
