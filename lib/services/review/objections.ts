// An objection is the message with which a reviewer sends a version back or rejects it. It starts a thread.

import { and, arrayContains, eq, inArray, isNotNull, isNull, not, sql } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable, Transaction } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { versions } from "@/db/schema/packages";
import { comments } from "@/db/schema/review";
import type { Seen } from "@/lib/api/calls/review";
import type { Account } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { clip } from "@/lib/core/text/strings";
import { historyOf, type PackageVersion, type Version } from "../packages/find";
import { maskerFor } from "../packages/masking";
import type { Context } from "../platform/context";
import { labelOf } from "../platform/labels";
import { attemptsAt } from "./approvals";

export async function recordObjection(
  tx: Transaction,
  { hub, actor }: Context,
  version: Version,
  verdict: "changes_requested" | "rejected",
  reason: string,
): Promise<void> {
  if (!actor) return;
  const body = (await maskerFor({ ...hub, db: tx }, version))(reason);
  await tx.insert(comments).values({ versionId: version.id, authorId: actor.id, body, verdict });
}

/** The open objections to any version of these packages, oldest first. */
export function openObjectionsIn(db: Queryable, packageIds: readonly string[]) {
  const { id, versionId, body, shownTo } = comments;
  const { packageId, digest } = versions;
  return db
    .select({ id, versionId, body, shownTo, packageId, digest, by: { id: users.id, name: users.name } })
    .from(comments)
    .innerJoin(versions, eq(versions.id, versionId))
    .innerJoin(users, eq(users.id, comments.authorId))
    .where(and(among(packageId, packageIds), isNotNull(comments.verdict), isNull(comments.resolvedAt)))
    .orderBy(comments.createdAt);
}

type Objection = Awaited<ReturnType<typeof openObjectionsIn>>[number];

/** Those of them that are about this version, or about an attempt that led to it. */
export function objectionsTo(all: readonly Objection[], history: readonly Version[], version: Version) {
  const attempts = attemptsAt(history, version);
  return all.filter(({ versionId }) => attempts.some(({ id }) => id === versionId));
}

export async function openObjections(db: Queryable, version: Version): Promise<Objection[]> {
  const all = await openObjectionsIn(db, [version.packageId]);
  return all.length === 0 ? [] : objectionsTo(all, await historyOf(db, version.packageId), version);
}

export async function objectorsOf(db: Queryable, version: Version): Promise<string[]> {
  return (await openObjections(db, version)).map(({ by }) => by.id);
}

export async function markShown(db: Queryable, { id }: Account, objectionIds: string[]): Promise<void> {
  if (objectionIds.length === 0) return;
  await db
    .update(comments)
    .set({ shownTo: sql`${comments.shownTo} || ${id}::uuid` })
    .where(and(inArray(comments.id, objectionIds), not(arrayContains(comments.shownTo, [id]))));
}

/**
 * Refuses an approval from someone who has not seen a colleague's objection, and closes their own. A caller that
 * does not say what it has seen is judged by what the hub has shown it of the objections to these very files.
 */
export async function answerObjections(
  tx: Transaction,
  reviewer: Account,
  { pkg, version }: PackageVersion,
  seen: Seen | undefined,
): Promise<void> {
  const open = await openObjections(tx, version);
  const isSeen = ({ id, digest, shownTo }: Objection) =>
    seen ? seen.objections.includes(id) : digest !== version.digest || shownTo.includes(reviewer.id);
  const unseen = open.filter((each) => each.by.id !== reviewer.id && !isSeen(each));
  if (unseen.length > 0) {
    const said = unseen.map(({ by, body }) => `${by.name} objected: "${clip(body, 300)}"`).join(" ");
    const message = `${labelOf(pkg, version)} was not approved. ${said} Read the review, then decide again.`;
    throw new AppError("conflict", "objection_unseen", message, { objections: unseen.map(({ id }) => id) });
  }
  const own = open.filter(({ by }) => by.id === reviewer.id).map(({ id }) => id);
  if (own.length > 0)
    await tx.update(comments).set({ resolvedAt: sql`now()` }).where(inArray(comments.id, own));
}
