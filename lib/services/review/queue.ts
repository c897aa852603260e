import { and, eq, gt, isNull, not, type SQL, sql } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams, users } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { approvals, scans } from "@/db/schema/review";
import { LIST_REVIEW_QUEUE } from "@/lib/api/calls/review";
import { groupBy } from "@/lib/core/lists";
import { DEFAULT_POLICY } from "@/lib/core/publishing/review-policy";
import { shortfallOf } from "@/lib/core/publishing/shortfall";
import { mayApproveAlone } from "../identity/people/create";
import { inTeamsWithRole } from "../packages/visible";
import { authorize } from "../platform/authorize";
import type { Context } from "../platform/context";
import { parseInput } from "../platform/input";
import { pageById } from "../platform/paging";
import { isTextOnlyChange } from "./approvals";
import { approversToday } from "./expired-approvals";
import { findingsOf } from "./findings";
import { objectionsTo, openObjectionsIn } from "./objections";
import { effectivePolicies } from "./policies";

function waitingFor({ actor }: Context) {
  authorize(actor, "account.read");
  return and(
    eq(versions.state, "pending"),
    isNull(versions.supersededBy),
    inTeamsWithRole(actor, "reviewer"),
  );
}

const isMine = ({ actor }: Context) =>
  sql<boolean>`${actor?.id}::uuid = any(${versions.otherAuthors} || ${versions.submittedBy})`;

const approvedByMe = ({ actor }: Context) =>
  sql<boolean>`exists (select from ${approvals} a where a.version_id = ${versions.id} and a.reviewer_id = ${actor?.id})`;

/** The versions of these packages, by package. */
async function historiesOf(db: Queryable, packageIds: readonly string[]) {
  const where = among(versions.packageId, packageIds);
  const rows = await db.select().from(versions).where(where).orderBy(versions.sequence);
  return groupBy(rows, (row) => row.packageId);
}

async function queuePage(ctx: Context, where: SQL | undefined, limit: number) {
  const { db } = ctx.hub;
  const rows = await db
    .select({
      id: versions.sequence,
      pending: versions,
      teamId: teams.id,
      team: teams.slug,
      name: packages.name,
      description: packages.description,
      releasedAt: packages.releasedAt,
      submittedBy: { id: users.id, name: users.name },
      isMine: isMine(ctx),
      approvedByMe: approvedByMe(ctx),
      isScanned: sql<boolean>`exists (select from ${scans} s where s.version_id = ${versions.id})`,
    })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .innerJoin(users, eq(users.id, versions.submittedBy))
    .where(where)
    .orderBy(versions.sequence)
    .limit(limit + 1);
  const page = pageById(rows, limit);
  if (rows.length === 0) return { ...page, items: [] };

  const objections = await openObjectionsIn(
    db,
    rows.map(({ pending }) => pending.packageId),
  );
  const histories = await historiesOf(db, [
    ...rows
      .filter(({ pending, releasedAt }) => pending.textOnly && releasedAt)
      .map(({ pending }) => pending.packageId),
    ...objections.map(({ packageId }) => packageId),
  ]);
  const approvers = await approversToday(
    db,
    among(
      approvals.versionId,
      rows.map(({ pending }) => pending.id),
    ),
  );
  const policies = await effectivePolicies(
    db,
    rows.map(({ teamId }) => teamId),
  );

  const items = [];
  for (const { id: _, pending, teamId, releasedAt, isScanned, ...item } of page.items) {
    const { version, digest, submittedAt, componentCounts, runCount, mcpHosts, licenses } = pending;
    const history = histories.get(pending.packageId) ?? [];
    const textOnly = isTextOnlyChange(history, pending);
    const policy = policies.get(teamId) ?? DEFAULT_POLICY;
    const approverRoles = approvers.flatMap(
      ({ versionId, role }) => (versionId === pending.id && role) || [],
    );
    const shortfall = shortfallOf(policy, {
      textOnly,
      fitsFastLane: false,
      mcpHosts,
      licenses,
      approverRoles,
    });
    // Other versions are opened anyway, and their findings are read there.
    const findings = textOnly && (pending.warningCount > 0 || isScanned) ? await findingsOf(db, pending) : [];
    items.push({
      ...item,
      version,
      digest,
      submittedAt,
      componentCounts,
      runCount,
      licenses,
      textOnly,
      isNew: !releasedAt,
      shortfall,
      ready: shortfall.met,
      objections: objectionsTo(objections, history, pending).filter(({ by }) => by.id !== ctx.actor?.id)
        .length,
      warnings: findings.filter(({ severity, accepted }) => severity !== "info" && !accepted),
    });
  }
  return { ...page, items };
}

/** Pending versions in the teams where the caller reviews, oldest first. */
export async function listReviewQueue(ctx: Context, raw: unknown = {}) {
  const waiting = waitingFor(ctx);
  const { cursor = 0, limit } = parseInput(LIST_REVIEW_QUEUE.query, raw);
  return queuePage(ctx, and(waiting, gt(versions.sequence, cursor)), limit);
}

/** How many of the caller's own approvals are checked for having become enough. */
const APPROVALS_CHECKED = 500;

/**
 * The first in the queue that the caller neither wrote nor has approved. Before them come those that they have
 * approved and that now lack nothing, as after a change of policy.
 */
export async function listToReview(ctx: Context, limit: number) {
  const waiting = waitingFor(ctx);
  const approved = await queuePage(ctx, and(waiting, approvedByMe(ctx)), APPROVALS_CHECKED);
  const byOthers = (await mayApproveAlone(ctx)) ? undefined : not(isMine(ctx));
  const unread = await queuePage(ctx, and(waiting, byOthers, not(approvedByMe(ctx))), limit);
  return [...approved.items.filter(({ ready }) => ready), ...unread.items].slice(0, limit);
}

/** How many of the whole queue are text-only. */
export async function countTextOnly(ctx: Context): Promise<number> {
  const { db } = ctx.hub;
  const isText = and(waitingFor(ctx), eq(versions.textOnly, true));
  // Only in a package that has had something other than text does the answer depend on its history.
  const hasRun = sql`exists (select from ${versions} v where v.package_id = ${packages.id} and not v.text_only)`;
  const doubtful = await db
    .select({ pending: versions })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .where(and(isText, hasRun));
  const histories = await historiesOf(
    db,
    doubtful.map(({ pending }) => pending.packageId),
  );
  const replacing = doubtful.filter(
    ({ pending }) => !isTextOnlyChange(histories.get(pending.packageId) ?? [], pending),
  );
  return (await countWhere(ctx, isText)) - replacing.length;
}

function countWhere({ hub: { db } }: Context, where: SQL | undefined): Promise<number> {
  const waiting = db
    .select({ id: versions.id })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId));
  return db.$count(waiting.where(where).as("waiting"));
}

export function countReviewQueue(ctx: Context): Promise<number> {
  return countWhere(ctx, waitingFor(ctx));
}
