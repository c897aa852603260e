import { randomUUID } from "node:crypto";
import { and, desc, eq, inArray, or, sql } from "drizzle-orm";
import { z } from "zod";
import type { Queryable } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { feedback } from "@/db/schema/community";
import { versions } from "@/db/schema/packages";
import { can } from "@/lib/core/access/permissions";
import { authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { audit } from "@/lib/services/platform/events/audit";
import { isId, parseInput, prose, Reason } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import type { Package, PackageRef, VersionRef } from "../find";
import { findPackage, findReadableVersion } from "../find";
import { notify } from "../notify";

export const FeedbackInput = z.object({ body: prose(5000).min(1, "must not be empty") });

/** The team's owners, and its members who have published a version of the package. */
async function maintainersOf(db: Queryable, pkg: Package): Promise<string[]> {
  const submitters = db
    .select({ id: versions.submittedBy })
    .from(versions)
    .where(eq(versions.packageId, pkg.id));
  const rows = await db
    .select({ id: memberships.userId })
    .from(memberships)
    .where(
      and(
        eq(memberships.teamId, pkg.teamId),
        or(eq(memberships.role, "owner"), inArray(memberships.userId, submitters)),
      ),
    );
  return rows.map((row) => row.id);
}

export function sendFeedback(ctx: Context, ref: VersionRef, raw: unknown) {
  return ctx.hub.db.transaction(async (tx) => {
    const { pkg, version } = await findReadableVersion(tx, ctx.actor, ref);
    const author = authorizedAccount(ctx.actor, "account.manage");
    const { body } = parseInput(FeedbackInput, raw);
    const id = randomUUID();
    await tx.insert(feedback).values({ id, versionId: version.id, authorId: author.id, body });
    await notify(tx, ctx, "feedback", { pkg, version }, { text: body, only: await maintainersOf(tx, pkg) });
    await audit(tx, ctx, "feedback.sent", {
      subject: labelOf(pkg, version),
      teamId: pkg.teamId,
      details: { id },
    });
    return { id };
  });
}

/** Those who publish in the team read all of it; anyone else, their own. */
export async function listFeedback({ hub, actor }: Context, ref: PackageRef) {
  const pkg = await findPackage(hub.db, actor, ref, "package.read");
  const account = authorizedAccount(actor, "account.read");
  const maintains = can(account, "team.read", { teamId: pkg.teamId, hiddenBelow: "publisher" });
  const { id, body, createdAt, answer, closedAt } = feedback;
  const items = await hub.db
    .select({
      id,
      version: versions.version,
      author: { id: users.id, name: users.name },
      body,
      createdAt,
      answer,
      closedAt,
    })
    .from(feedback)
    .innerJoin(versions, eq(versions.id, feedback.versionId))
    .innerJoin(users, eq(users.id, feedback.authorId))
    .where(and(eq(versions.packageId, pkg.id), maintains ? undefined : eq(feedback.authorId, account.id)))
    .orderBy(desc(createdAt))
    .limit(200);
  return { items };
}

export const FeedbackAnswer = z.object({ answer: Reason.optional() });

/** Marks feedback as dealt with, and tells its sender. */
export function closeFeedback(ctx: Context, ref: PackageRef, id: string, raw: unknown): Promise<void> {
  return ctx.hub.db.transaction(async (tx) => {
    const pkg = await findPackage(tx, ctx.actor, ref, "package.publish");
    const { answer = null } = parseInput(FeedbackAnswer, raw);
    const [found] = isId(id)
      ? await tx
          .select({ authorId: feedback.authorId, version: versions })
          .from(feedback)
          .innerJoin(versions, eq(versions.id, feedback.versionId))
          .where(and(eq(feedback.id, id), eq(versions.packageId, pkg.id)))
      : [];
    if (!found) throw notFound(ctx.actor);
    const { authorId, version } = found;
    await tx
      .update(feedback)
      .set({ answer, closedBy: ctx.actor?.id, closedAt: sql`now()` })
      .where(eq(feedback.id, id));
    await notify(tx, ctx, "feedback_closed", { pkg, version }, { text: answer, only: [authorId] });
    await audit(tx, ctx, "feedback.closed", {
      subject: labelOf(pkg, version),
      teamId: pkg.teamId,
      details: { id },
    });
  });
}
