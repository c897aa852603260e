import { and, eq, inArray, ne } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { packages, versions } from "@/db/schema/packages";
import { groupBy } from "@/lib/core/lists";
import { type Shortfall, shortfallOf } from "@/lib/core/publishing/review-policy";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { approvalsOf, approverRolesIn } from "./approvals";
import { effectivePolicy } from "./policies";

/**
 * The approved versions of other teams' packages that fall short of this team's policy, by id. A team's own
 * versions never do: they met its policy when they were approved, and a later change does not recall them.
 */
export async function shortfallsIn(
  db: Queryable,
  teamId: string,
  packageIds: readonly string[],
): Promise<Map<string, Shortfall>> {
  const shortfalls = new Map<string, Shortfall>();
  if (packageIds.length === 0) return shortfalls;
  const { id, textOnly, textOnlyChange, mcpHosts } = versions;
  const rows = await db
    .select({ id, textOnly, textOnlyChange, mcpHosts, homeTeamId: packages.teamId })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .where(
      and(
        inArray(packages.id, [...packageIds]),
        ne(packages.teamId, teamId),
        inArray(versions.state, [...DELIVERABLE_STATES]),
      ),
    );
  const policy = await effectivePolicy(db, teamId);
  const given = await approvalsOf(
    db,
    rows.map((row) => row.id),
  );
  const byVersion = groupBy(given, (approval) => approval.versionId);

  for (const row of rows) {
    const isText = row.textOnly && row.textOnlyChange === true;
    const approverRoles = approverRolesIn(teamId, row.homeTeamId, byVersion.get(row.id) ?? []);
    const shortfall = shortfallOf(policy, {
      textOnly: isText,
      fitsFastLane: isText,
      mcpHosts: row.mcpHosts,
      approverRoles,
    });
    if (!shortfall.met) shortfalls.set(row.id, shortfall);
  }
  return shortfalls;
}
