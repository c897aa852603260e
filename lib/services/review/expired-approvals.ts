import { and, eq, inArray, isNull, type SQL } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { acceptances, versions } from "@/db/schema/packages";
import { approvals } from "@/db/schema/review";
import type { ApproverRole } from "@/lib/core/publishing/review-policy";
import type { PackageVersion } from "../packages/find";
import type { EventTransaction } from "../platform/events/transaction";

/** What the givers of these approvals are in their teams today: null for one who could not approve now. */
export async function approversToday(db: Queryable, where: SQL | undefined) {
  const rows = await db
    .select({
      person: users,
      role: memberships.role,
      override: approvals.override,
      versionId: approvals.versionId,
    })
    .from(approvals)
    .innerJoin(users, eq(users.id, approvals.reviewerId))
    .leftJoin(memberships, and(eq(memberships.userId, users.id), eq(memberships.teamId, approvals.teamId)))
    .where(where);
  const roleOf = ({ person, role, override }: (typeof rows)[number]): ApproverRole | null => {
    if (person.disabledAt) return null;
    if (person.isAdmin) return "admin";
    // Only an admin approves their own version.
    return !override && (role === "owner" || role === "reviewer") ? role : null;
  };
  return rows.map((row) => ({ versionId: row.versionId, id: row.person.id, role: roleOf(row) }));
}

/** As `approversToday`, for one version and team, by the approver's id. */
export async function currentApproverRoles(db: Queryable, versionId: string, teamId: string) {
  const rows = await approversToday(
    db,
    and(eq(approvals.versionId, versionId), eq(approvals.teamId, teamId)),
  );
  return new Map(rows.map(({ id, role }) => [id, role]));
}

/**
 * Brings one team's approvals of a locked version up to date, before another is added. Those that meet the
 * policy then stay as they are for good, so that nobody's leaving withdraws what is delivered.
 */
export async function refreshApprovals(
  tx: EventTransaction,
  teamId: string,
  { pkg, version }: PackageVersion,
): Promise<void> {
  const expired: string[] = [];
  const givenBy = (ids: string[]) =>
    and(
      eq(approvals.versionId, version.id),
      eq(approvals.teamId, teamId),
      inArray(approvals.reviewerId, ids),
    );
  for (const [id, role] of await currentApproverRoles(tx, version.id, teamId)) {
    if (role)
      await tx
        .update(approvals)
        .set({ standing: role })
        .where(givenBy([id]));
    else expired.push(id);
  }
  if (expired.length === 0) return;

  const dropped = await tx.delete(approvals).where(givenBy(expired)).returning();
  const details = { digest: version.digest, reviewers: expired };
  await tx.record("version.approvals_lapsed", { pkg, version, teamId }, details);
  if (teamId !== pkg.teamId) return;
  // What an approver accepted or overrode was part of their approval. What carried over was not.
  await tx
    .delete(acceptances)
    .where(
      and(
        eq(acceptances.versionId, version.id),
        inArray(acceptances.acceptedBy, expired),
        isNull(acceptances.carriedFrom),
      ),
    );
  if (dropped.some(({ override }) => override)) {
    const left = await tx.select().from(approvals).where(eq(approvals.versionId, version.id));
    const override = left.find((each) => each.override)?.override ?? null;
    await tx.update(versions).set({ override }).where(eq(versions.id, version.id));
  }
}
