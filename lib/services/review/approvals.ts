import { eq } from "drizzle-orm";
import semver from "semver";
import { among } from "@/db/among";
import type { Queryable, Transaction } from "@/db/client";
import { teams, users } from "@/db/schema/accounts";
import { acceptances, versions } from "@/db/schema/packages";
import { approvals } from "@/db/schema/review";
import { type Account, roleIn } from "@/lib/core/access/permissions";
import { APPROVER_ROLES, type ApproverRole, type Shortfall } from "@/lib/core/publishing/review-policy";
import { type ReviewFacts, shortfallOf } from "@/lib/core/publishing/shortfall";
import { highestFirst, newestApproved } from "@/lib/core/publishing/version-numbers";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { historyOf, type Package, type Version } from "../packages/find";
import { currentApproverRoles } from "./expired-approvals";
import { effectivePolicy } from "./policies";

export function approverRoleOf(reviewer: Account, teamId: string): ApproverRole {
  if (reviewer.isAdmin) return "admin";
  return roleIn(reviewer, teamId) === "owner" ? "owner" : "reviewer";
}

export function approvalsOf(db: Queryable, versionIds: readonly string[]) {
  const { versionId, teamId, standing, override, createdAt } = approvals;
  return db
    .select({
      versionId,
      teamId,
      team: teams.slug,
      reviewer: { id: users.id, name: users.name },
      standing,
      override,
      createdAt,
    })
    .from(approvals)
    .innerJoin(users, eq(users.id, approvals.reviewerId))
    .innerJoin(teams, eq(teams.id, teamId))
    .where(among(versionId, versionIds))
    .orderBy(createdAt);
}

export type GivenApproval = Awaited<ReturnType<typeof approvalsOf>>[number];

/** The approvals that count in a team: its own and those of the package's team, whose owners are not its own. */
export function approverRolesIn(
  teamId: string,
  homeTeamId: string,
  given: readonly GivenApproval[],
): ApproverRole[] {
  const best = new Map<string, ApproverRole>();
  for (const approval of given) {
    if (approval.teamId !== teamId && approval.teamId !== homeTeamId) continue;
    const role = approval.teamId !== teamId && approval.standing === "owner" ? "reviewer" : approval.standing;
    const known = best.get(approval.reviewer.id) ?? role;
    best.set(
      approval.reviewer.id,
      APPROVER_ROLES.indexOf(known) > APPROVER_ROLES.indexOf(role) ? known : role,
    );
  }
  return [...best.values()];
}

/** The version that was approved last before this one and is still in service: what a reviewer compares with. */
export function lastApprovedBefore(history: readonly Version[], version: Version): Version | undefined {
  const timeOf = (each: Version) => each.approvedAt?.getTime() ?? Number.POSITIVE_INFINITY;
  const earlier = history.filter(
    (each) => each.id !== version.id && isDeliverable(each.state) && timeOf(each) <= timeOf(version),
  );
  return earlier.toSorted((a, b) => timeOf(a) - timeOf(b)).at(-1);
}

/** Every version with these files, and the attempts that led to this one since the last approval. */
export function attemptsAt(history: readonly Version[], version: Version): Version[] {
  const approved = lastApprovedBefore(history, version);
  const isSinceApproval = (each: Version) =>
    !approved ||
    each.sequence > approved.sequence ||
    // A backport's approval settles nothing about the higher numbers.
    (!each.approvedAt &&
      semver.gt(each.version, approved.version) &&
      semver.lt(each.version, version.version));
  return history.filter(
    (each) => each.digest === version.digest || (each.sequence < version.sequence && isSinceApproval(each)),
  );
}

/** What an approver accepted or overrode was part of their approval, so it goes too. Gives the approvers' ids. */
export async function voidApprovals(tx: Transaction, versionId: string): Promise<string[]> {
  const voided = await tx.delete(approvals).where(eq(approvals.versionId, versionId)).returning();
  await tx.delete(acceptances).where(eq(acceptances.versionId, versionId));
  await tx.update(versions).set({ override: null }).where(eq(versions.id, versionId));
  return voided.map(({ reviewerId }) => reviewerId);
}

/** Taking a guard away matters as much as adding a hook, so what it would replace counts too. */
export function isTextOnlyChange(history: readonly Version[], version: Version): boolean {
  if (version.textOnlyChange !== null) return version.textOnlyChange && version.textOnly;
  // With backports, the one approved last, the newest and the one that a range would leave can all differ.
  const below = history.filter(
    (each) => isDeliverable(each.state) && semver.lt(each.version, version.version),
  );
  const replaced = [lastApprovedBefore(history, version), newestApproved(history), highestFirst(below)[0]];
  return version.textOnly && replaced.every((each) => each?.textOnly ?? true);
}

/** What an undecided version lacks under its own team's policy. The fast lane is decided at submission alone. */
export async function checkAgainstPolicy(
  db: Queryable,
  pkg: Package,
  version: Version,
  { fitsFastLane = false } = {},
): Promise<Pick<ReviewFacts, "textOnly"> & { shortfall: Shortfall }> {
  const textOnly = isTextOnlyChange(await historyOf(db, pkg.id), version);
  const approverRoles = [...(await currentApproverRoles(db, version.id, pkg.teamId)).values()].filter(
    (each) => each !== null,
  );
  const facts = {
    textOnly,
    fitsFastLane: fitsFastLane && textOnly,
    mcpHosts: version.mcpHosts,
    licenses: version.licenses,
    approverRoles,
  };
  return { textOnly, shortfall: shortfallOf(await effectivePolicy(db, pkg.teamId), facts) };
}
