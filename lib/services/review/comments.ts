import { randomUUID } from "node:crypto";
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Queryable, Transaction } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { comments } from "@/db/schema/review";
import { ADD_COMMENT, RESOLVE_THREAD } from "@/lib/api/calls/comments";
import { type Actor, can } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { linesOf } from "@/lib/core/files/changes";
import { counted } from "@/lib/core/text/counted";
import { decodeText, isText } from "@/lib/core/text/strings";
import { listTree, listTrees } from "../packages/content/trees";
import {
  findVersion,
  historyOf,
  lockVersion,
  type PackageVersion,
  refuseIfPurged,
  type Version,
  type VersionRef,
  versionResource,
} from "../packages/find";
import { maskerFor } from "../packages/masking";
import { authorizedAccount, notFound } from "../platform/authorize";
import { isAuthor } from "../platform/authorship";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { isId, parseInput } from "../platform/input";
import { attemptsAt } from "./approvals";
import { recordLastReviewed } from "./last-reviewed";
import { markShown, objectorsOf } from "./objections";
import { returnToQueue } from "./submission";

/** This version and the attempts that led to it since the last approval, as far as the actor may read them. */
async function roundOf(db: Queryable, actor: Actor, { pkg, version }: PackageVersion): Promise<Version[]> {
  const attempts = attemptsAt(await historyOf(db, pkg.id), version);
  return attempts.filter((each) => can(actor, "version.inspect", versionResource(pkg, each)));
}

/** The threads, for showing to the actor, who from then on counts as having seen the objections among them. */
export async function threadsOf(db: Queryable, actor: Actor, reviewed: PackageVersion) {
  const round = await roundOf(db, actor, reviewed);
  const rows = await db
    .select({ comment: comments, author: { id: users.id, name: users.name } })
    .from(comments)
    .innerJoin(users, eq(users.id, comments.authorId))
    .where(
      inArray(
        comments.versionId,
        round.map((each) => each.id),
      ),
    )
    .orderBy(comments.createdAt);
  const trees = await listTrees(db, rows.length > 0 ? round.map((each) => each.digest) : []);
  const bytesOf = (version: Version | undefined, path: string | null) =>
    trees.get(version?.digest ?? "")?.find((entry) => entry.path === path)?.sha256;
  const objections = rows.flatMap(({ comment }) => (comment.verdict ? comment.id : []));
  if (actor) await markShown(db, actor, objections);

  return rows
    .filter(({ comment }) => comment.threadId === null)
    .map(({ comment: { id, path, line, versionId, verdict, resolvedAt } }) => {
      const on = round.find((each) => each.id === versionId);
      const inThread = rows.filter(({ comment }) => (comment.threadId ?? comment.id) === id);
      return {
        id,
        version: on?.version,
        path,
        line,
        objection: verdict !== null,
        resolved: resolvedAt !== null,
        /** Its file has changed since, so its line number may be off. */
        outdated: bytesOf(on, path) !== bytesOf(reviewed.version, path),
        comments: inThread.map(({ comment, author }) => ({
          id: comment.id,
          author,
          body: comment.body,
          createdAt: comment.createdAt,
        })),
      };
    });
}

export async function listThreads({ hub, actor }: Context, ref: VersionRef) {
  return { items: await threadsOf(hub.db, actor, await findVersion(hub.db, actor, ref, "version.inspect")) };
}

async function findThread(tx: Transaction, actor: Actor, reviewed: PackageVersion, id: string) {
  const round = (await roundOf(tx, actor, reviewed)).map((each) => each.id);
  const where = and(eq(comments.id, id), isNull(comments.threadId), inArray(comments.versionId, round));
  const [thread] = isId(id) ? await tx.select().from(comments).where(where) : [];
  if (!thread) throw notFound(actor);
  return thread;
}

async function checkPlace(
  tx: Transaction,
  { hub }: Context,
  { digest }: Version,
  { path, line }: z.output<typeof ADD_COMMENT.body>,
) {
  if (path === undefined && line === undefined) return;
  const file = (await listTree(tx, digest)).find((entry) => entry.path === path);
  if (!file) {
    throw new AppError("invalid", "unknown_file", `This version has no file "${path ?? ""}".`, {
      field: "path",
    });
  }
  if (line === undefined) return;
  const bytes = await hub.blobs.get(file.sha256);
  const lines = isText(bytes) ? linesOf(decodeText(bytes)).length : undefined;
  if (lines !== undefined && line <= lines) return;
  const cause = lines === undefined ? "is not text" : `has ${counted(lines, "line")}`;
  throw new AppError("invalid", "unknown_line", `${path} ${cause}, so it has no line ${line}.`, {
    field: "line",
  });
}

export function addComment(ctx: Context, ref: VersionRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const locked = await lockVersion(tx, ctx.actor, ref, "version.comment");
    const { pkg, version } = locked;
    const author = authorizedAccount(ctx.actor, "account.read");
    const input = parseInput(ADD_COMMENT.body, raw);
    refuseIfPurged(version);
    const thread = input.replyTo ? await findThread(tx, author, locked, input.replyTo) : undefined;
    if (!thread) await checkPlace(tx, ctx, version, input);

    const id = randomUUID();
    const body = (await maskerFor({ ...ctx.hub, db: tx }, version))(input.body);
    const place = thread
      ? { versionId: thread.versionId, threadId: thread.id }
      : { versionId: version.id, path: input.path, line: input.line };
    await tx.insert(comments).values({ id, body, authorId: author.id, ...place });
    if (!isAuthor(author, version)) await recordLastReviewed(tx, author, version);

    const threadId = thread?.id ?? id;
    const isReply = isAuthor(author, version);
    const objectors = isReply ? await objectorsOf(tx, version) : [];
    await tx.record("version.commented", { pkg, version, threadId, body, objectors }, { id });
    const askedAgain = isReply && version.state === "changes_requested" && !version.supersededBy;
    // The comment's own notice tells the objectors.
    if (askedAgain) await returnToQueue(tx, author, locked, []);
    return { id, threadId, askedAgain };
  });
}

export function resolveThread(ctx: Context, ref: VersionRef, id: string, raw: unknown): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { pkg, version } = await findVersion(tx, ctx.actor, ref, "version.comment");
    const { resolved } = parseInput(RESOLVE_THREAD.body, raw);
    const thread = await findThread(tx, ctx.actor, { pkg, version }, id);
    if (thread.verdict && thread.authorId !== ctx.actor?.id) {
      throw new AppError(
        "forbidden",
        "forbidden",
        "Only the reviewer who objected can resolve or reopen an objection.",
      );
    }
    await tx
      .update(comments)
      .set({ resolvedAt: resolved ? sql`now()` : null })
      .where(eq(comments.id, id));
    await tx.record("version.thread_changed", { pkg, version }, { id, resolved });
  });
}
