import { and, eq, gt, isNotNull, not, type SQL, sql } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams, users } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { approvals } from "@/db/schema/review";
import { LIST_REVIEW_QUEUE } from "@/lib/api/calls/review";
import { groupBy } from "@/lib/core/lists";
import { inTeamsWithRole } from "../packages/visible";
import { authorize } from "../platform/authorize";
import type { Context } from "../platform/context";
import { parseInput } from "../platform/input";
import { pageById } from "../platform/paging";
import { isTextOnlyChange } from "./approvals";

function waitingFor({ actor }: Context) {
  authorize(actor, "account.read");
  return and(eq(versions.state, "pending"), inTeamsWithRole(actor, "reviewer"));
}

const isMine = ({ actor }: Context) =>
  sql<boolean>`${actor?.id}::uuid = any(${versions.otherAuthors} || ${versions.submittedBy})`;

const approvedByMe = ({ actor }: Context) =>
  sql<boolean>`exists (select from ${approvals} a where a.version_id = ${versions.id} and a.reviewer_id = ${actor?.id})`;

/** What was ever approved of these packages, by package. */
async function releasesOf(db: Queryable, packageIds: readonly string[]) {
  const where = and(among(versions.packageId, packageIds), isNotNull(versions.approvedAt));
  const rows = await db.select().from(versions).where(where).orderBy(versions.sequence);
  return groupBy(rows, (row) => row.packageId);
}

async function queuePage(ctx: Context, where: SQL | undefined, limit: number) {
  const { db } = ctx.hub;
  const rows = await db
    .select({
      id: versions.sequence,
      pending: versions,
      team: teams.slug,
      name: packages.name,
      description: packages.description,
      releasedAt: packages.releasedAt,
      submittedBy: { id: users.id, name: users.name },
      isMine: isMine(ctx),
      approvedByMe: approvedByMe(ctx),
    })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .innerJoin(users, eq(users.id, versions.submittedBy))
    .where(where)
    .orderBy(versions.sequence)
    .limit(limit + 1);
  const page = pageById(rows, limit);
  const textUpdates = page.items.filter(({ pending, releasedAt }) => pending.textOnly && releasedAt);
  const releases = await releasesOf(
    db,
    textUpdates.map(({ pending }) => pending.packageId),
  );

  const items = page.items.map(({ id: _, pending, releasedAt, ...item }) => {
    const { version, digest, submittedAt, componentCounts, runCount } = pending;
    const textOnly = isTextOnlyChange(releases.get(pending.packageId) ?? [], pending);
    return { ...item, version, digest, submittedAt, componentCounts, runCount, textOnly, isNew: !releasedAt };
  });
  return { ...page, items };
}

/** Pending versions in the teams where the caller reviews, oldest first. */
export async function listReviewQueue(ctx: Context, raw: unknown = {}) {
  const waiting = waitingFor(ctx);
  const { cursor = 0, limit } = parseInput(LIST_REVIEW_QUEUE.query, raw);
  return queuePage(ctx, and(waiting, gt(versions.sequence, cursor)), limit);
}

/** The first in the queue that the caller neither wrote nor has approved. */
export async function listToReview(ctx: Context, limit: number) {
  const where = and(waitingFor(ctx), not(isMine(ctx)), not(approvedByMe(ctx)));
  return (await queuePage(ctx, where, limit)).items;
}

export function countReviewQueue(ctx: Context): Promise<number> {
  const { db } = ctx.hub;
  const waiting = db
    .select({ id: versions.id })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId));
  return db.$count(waiting.where(waitingFor(ctx)).as("waiting"));
}
