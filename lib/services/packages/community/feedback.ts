import { randomUUID } from "node:crypto";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { feedback } from "@/db/schema/community";
import { versions } from "@/db/schema/packages";
import { CLOSE_FEEDBACK, SEND_FEEDBACK } from "@/lib/api/calls/community";
import { can } from "@/lib/core/access/permissions";
import { authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { isId, parseInput } from "@/lib/services/platform/input";
import { findPackage, findReadableVersion, type Package, type PackageRef, type VersionRef } from "../find";

export function sendFeedback(ctx: Context, ref: VersionRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const { pkg, version } = await findReadableVersion(tx, ctx.actor, ref);
    const author = authorizedAccount(ctx.actor, "account.manage");
    const { body } = parseInput(SEND_FEEDBACK.body, raw);
    const id = randomUUID();
    await tx.insert(feedback).values({ id, versionId: version.id, authorId: author.id, body });
    await tx.record("feedback.sent", { pkg, version, body }, { id });
    return { id };
  });
}

/** Those who publish in the team read all of it; anyone else, their own. */
export async function listFeedback({ hub, actor }: Context, ref: PackageRef) {
  const pkg = await findPackage(hub.db, actor, ref, "package.read");
  const account = authorizedAccount(actor, "account.read");
  const maintains = can(account, "team.read", { teamId: pkg.teamId, hiddenBelow: "publisher" });
  const { id, body, createdAt, answer, closedAt, patch } = feedback;
  const items = await hub.db
    .select({
      id,
      version: versions.version,
      author: { id: users.id, name: users.name },
      body,
      createdAt,
      answer,
      closedAt,
      patch,
    })
    .from(feedback)
    .innerJoin(versions, eq(versions.id, feedback.versionId))
    .innerJoin(users, eq(users.id, feedback.authorId))
    .where(and(eq(versions.packageId, pkg.id), maintains ? undefined : eq(feedback.authorId, account.id)))
    .orderBy(desc(createdAt))
    .limit(200);
  return { items };
}

/** Feedback on any version of the package, with that version. It checks no access. */
export async function findFeedback(db: Queryable, { actor }: Context, pkg: Package, id: string) {
  const [row] = isId(id)
    ? await db
        .select()
        .from(feedback)
        .innerJoin(versions, eq(versions.id, feedback.versionId))
        .where(and(eq(feedback.id, id), eq(versions.packageId, pkg.id)))
    : [];
  if (!row) throw notFound(actor);
  return { ...row.feedback, version: row.versions };
}

/** Marks feedback as dealt with, and tells its sender. */
export function closeFeedback(ctx: Context, ref: PackageRef, id: string, raw: unknown): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const pkg = await findPackage(tx, ctx.actor, ref, "package.publish");
    const { answer = null } = parseInput(CLOSE_FEEDBACK.body, raw);
    const { authorId, version } = await findFeedback(tx, ctx, pkg, id);
    await tx
      .update(feedback)
      .set({ answer, closedBy: ctx.actor?.id, closedAt: sql`now()` })
      .where(eq(feedback.id, id));
    await tx.record("feedback.closed", { pkg, version, senderId: authorId, answer }, { id });
  });
}
