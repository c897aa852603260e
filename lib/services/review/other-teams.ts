import { and, eq, inArray, sql } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { packages, versions } from "@/db/schema/packages";
import { groupBy } from "@/lib/core/lists";
import type { Shortfall } from "@/lib/core/publishing/review-policy";
import { shortfallOf } from "@/lib/core/publishing/shortfall";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { approvalsOf, approverRolesIn } from "./approvals";
import { effectivePolicies } from "./policies";

/** What a policy asks about each deliverable version of these packages, by package id. It is the same for every team. */
export async function reviewRecordsOf(db: Queryable, packageIds: readonly string[]) {
  const { id, textOnly, textOnlyChange, mcpHosts, licenses } = versions;
  const rows = await db
    .select({
      id,
      textOnly,
      textOnlyChange,
      mcpHosts,
      licenses,
      packageId: packages.id,
      homeTeamId: sql<string>`coalesce(${versions.approvedIn}, ${packages.teamId})`,
    })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .where(and(among(packages.id, packageIds), inArray(versions.state, [...DELIVERABLE_STATES])));
  const given = await approvalsOf(
    db,
    rows.map((row) => row.id),
  );
  const byVersion = groupBy(given, (approval) => approval.versionId);
  const records = rows.map((row) => ({ ...row, approvals: byVersion.get(row.id) ?? [] }));
  return groupBy(records, (record) => record.packageId);
}

/** `reviewRecordsOf`, or a cache in front of it. */
type ReadReviews = (
  packageIds: string[],
) => Promise<Pick<Awaited<ReturnType<typeof reviewRecordsOf>>, "get">>;

/**
 * The approved versions of other teams' packages that fall short of this team's policy, by id. A team's own
 * versions never do: they met its policy when they were approved, and a later change does not recall them.
 */
export async function shortfallsIn(
  db: Queryable,
  teamId: string,
  packageIds: readonly string[],
  readReviews?: ReadReviews,
): Promise<Map<string, Shortfall>> {
  const found = await shortfallsByTeam(db, new Map([[teamId, packageIds]]), readReviews);
  return new Map(found.map(({ versionId, shortfall }) => [versionId, shortfall]));
}

/** As `shortfallsIn` for many teams, in as few queries as for one. */
export async function shortfallsByTeam(
  db: Queryable,
  packageIdsByTeam: ReadonlyMap<string, readonly string[]>,
  readReviews: ReadReviews = (packageIds) => reviewRecordsOf(db, packageIds),
) {
  const found: { teamId: string; packageId: string; versionId: string; shortfall: Shortfall }[] = [];
  const packageIds = new Set([...packageIdsByTeam.values()].flat());
  if (packageIds.size === 0) return found;
  const rowsOf = await readReviews([...packageIds]);
  const policies = await effectivePolicies(db, [...packageIdsByTeam.keys()]);

  for (const [teamId, policy] of policies) {
    for (const row of packageIdsByTeam.get(teamId)?.flatMap((packageId) => rowsOf.get(packageId) ?? []) ??
      []) {
      if (row.homeTeamId === teamId) continue;
      const isText = row.textOnly && row.textOnlyChange === true;
      const approverRoles = approverRolesIn(teamId, row.homeTeamId, row.approvals);
      const shortfall = shortfallOf(policy, {
        textOnly: isText,
        fitsFastLane: isText,
        mcpHosts: row.mcpHosts,
        licenses: row.licenses,
        approverRoles,
      });
      if (!shortfall.met) found.push({ teamId, packageId: row.packageId, versionId: row.id, shortfall });
    }
  }
  return found;
}
