import { and, countDistinct, desc, eq, gte, sql } from "drizzle-orm";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { bundles, packages, versions } from "@/db/schema/packages";
import { pulls } from "@/db/schema/pulls";
import { inTeamsWithRole, visiblePackages } from "@/lib/services/packages/visible";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";

export const IN_USE_DAYS = 30;

/** The packages that the most accounts have lately pulled from the collections of the caller's teams. */
export function listInUse({ hub, actor }: Context, limit: number) {
  authorize(actor, "account.read");
  const accounts = countDistinct(pulls.userId);
  return hub.db
    .select({ team: teams.slug, name: packages.name, accounts })
    .from(pulls)
    .innerJoin(collections, eq(collections.id, pulls.collectionId))
    .innerJoin(bundles, eq(bundles.id, pulls.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(
      and(
        gte(pulls.day, sql`current_date - ${IN_USE_DAYS}::int`),
        inTeamsWithRole(actor, "reader", collections.teamId),
        visiblePackages(actor),
      ),
    )
    .groupBy(teams.slug, packages.name)
    .orderBy(desc(accounts), packages.name)
    .limit(limit);
}
