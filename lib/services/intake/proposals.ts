// A change to a package from someone who has it installed. A publisher's becomes a version, and a reader's feedback.

import { randomUUID } from "node:crypto";
import { and, eq, isNull, sql } from "drizzle-orm";
import { feedback, type ProposedFile } from "@/db/schema/community";
import { PROPOSE_CHANGE } from "@/lib/api/calls/community";
import { PublishOptions } from "@/lib/api/calls/publishing";
import { can } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { normalisePath } from "@/lib/core/files/paths";
import { makeFile, sortByPath, type TreeFile, treeDigest } from "@/lib/core/files/tree";
import { findTeam } from "../identity/find-team";
import { findFeedback } from "../packages/community/feedback";
import { loadTree } from "../packages/content/trees";
import { inspectionOf } from "../packages/derived";
import {
  findPackage,
  findReadableVersion,
  historyOf,
  type Package,
  type PackageRef,
  type Version,
  type VersionRef,
} from "../packages/find";
import { storable } from "../packages/storable";
import { authorizedAccount, notFound } from "../platform/authorize";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import type { Hub } from "../platform/hub";
import { parseInput } from "../platform/input";
import { checkFits } from "./drafts/edit";
import { coAuthorsFrom, mergeConflict, newestWork } from "./newest-work";
import { checkSecrets } from "./publish/plan";
import { analysedPackage, publishFound } from "./publish/publish";

/** Past this, proposals of one person for one package wait to be dealt with. */
const MAX_OPEN = 20;

function withChanges(base: readonly TreeFile[], changes: readonly ProposedFile[]): TreeFile[] {
  const files = new Map(base.map((file) => [file.path, file]));
  for (const { path: written, mode, content } of changes) {
    const path = normalisePath(written);
    if (content === null) files.delete(path);
    else files.set(path, makeFile(path, new Uint8Array(Buffer.from(content, "base64")), mode));
  }
  return sortByPath([...files.values()]);
}

/** Those that were marked as examples when the version was submitted. */
async function secretsKnownIn({ db }: Hub, { id }: Version): Promise<string[]> {
  return (await inspectionOf(db, id)).secrets.map((secret) => secret.id);
}

/** The proposed change, made to `onto` if that is newer than the version that it was written for. */
async function merged(hub: Hub, pkg: Package, from: Version, changes: readonly ProposedFile[], onto = from) {
  const base = await loadTree(hub, from.digest);
  const mine = withChanges(base, changes);
  checkFits(mine, hub.config.limits);
  const isBehind = onto.sequence > from.sequence;
  const theirs = isBehind ? await loadTree(hub, onto.digest) : base;
  const { files, conflicts } = await hub.runTask("mergeTrees", { base, mine, theirs });
  if (conflicts.length > 0)
    throw mergeConflict(onto, conflicts, "Make the change again on top of that version.");
  const found = await analysedPackage(hub, pkg.name, files);
  return {
    found,
    base,
    mine,
    mergedWith: isBehind ? onto : undefined,
    isNoChange: found.digest === treeDigest(theirs),
  };
}

async function submit(
  ctx: Context,
  pkg: Package,
  from: Version,
  changes: readonly ProposedFile[],
  by: { message?: string; dryRun?: boolean; proposers?: readonly string[] },
) {
  const team = await findTeam(ctx.hub.db, ctx.actor, pkg.team, "package.publish");
  const history = await historyOf(ctx.hub.db, pkg.id);
  const newest = newestWork(history, from);
  const { found, mergedWith, isNoChange } = await merged(ctx.hub, pkg, from, changes, newest);
  const mergedInto = mergedWith?.version ?? null;
  if (isNoChange)
    return { outcome: "unchanged", version: (mergedWith ?? from).version, mergedWith: mergedInto } as const;
  const exampleSecrets = (await secretsKnownIn(ctx.hub, mergedWith ?? from)).join();
  const options = parseInput(PublishOptions, { notes: by.message, dryRun: by.dryRun, exampleSecrets });
  const coAuthors = [...[from, mergedWith].flatMap(coAuthorsFrom), ...(by.proposers ?? [])];
  const [published] = (
    await publishFound(ctx, team, [found], { ...options, coAuthors, lastSeen: history.at(-1)?.id })
  ).packages;
  return {
    outcome: "submitted",
    version: published?.version ?? null,
    state: published?.state,
    url: published?.url,
    mergedWith: mergedInto,
  } as const;
}

export async function proposeChange(ctx: Context, ref: VersionRef, raw: unknown) {
  const { hub, actor } = ctx;
  const { pkg, version } = await findReadableVersion(hub.db, actor, ref);
  const author = authorizedAccount(actor, "package.propose");
  const { files, message, dryRun } = parseInput(PROPOSE_CHANGE.body, raw);
  if (can(actor, "package.publish", { teamId: pkg.teamId }))
    return submit(ctx, pkg, version, files, { message, dryRun });

  // A reader may not learn what waits for review.
  const approved = (await historyOf(hub.db, pkg.id)).filter(({ state }) => state === "approved");
  const { found, base, mine, mergedWith, isNoChange } = await merged(
    hub,
    pkg,
    version,
    files,
    newestWork(approved, version),
  );
  const answer = { version: null, mergedWith: mergedWith?.version ?? null };
  if (isNoChange)
    return { ...answer, outcome: "unchanged", version: (mergedWith ?? version).version } as const;
  checkSecrets(found, { exampleSecrets: await secretsKnownIn(hub, mergedWith ?? version) });
  const patch = storable(await hub.runTask("writePatch", { before: base, after: mine }));
  const sent = {
    ...answer,
    outcome: "sent",
    url: `${ctx.url}/packages/${pkg.team}/${pkg.name}/feedback`,
  } as const;
  if (dryRun) return sent;

  await inTransaction(ctx, async (tx) => {
    const isOpen = and(
      eq(feedback.versionId, version.id),
      eq(feedback.authorId, author.id),
      isNull(feedback.closedAt),
    );
    if ((await tx.$count(feedback, and(isOpen, eq(feedback.patch, patch)))) > 0) return;
    if ((await tx.$count(feedback, isOpen)) >= MAX_OPEN)
      throw new AppError(
        "conflict",
        "too_many_proposals",
        `${MAX_OPEN} of your messages about this version still wait for an answer.`,
      );
    const [id, body] = [randomUUID(), message || "A proposed change."];
    await tx.insert(feedback).values({ id, versionId: version.id, authorId: author.id, body, files, patch });
    await tx.record("feedback.sent", { pkg, version, body }, { id, isProposal: true });
  });
  return sent;
}

/** Submits a reader's proposal for review, on top of the newest work. The reader is one of its authors. */
export async function acceptProposal(ctx: Context, ref: PackageRef, id: string) {
  const { db } = ctx.hub;
  const pkg = await findPackage(db, ctx.actor, ref, "package.publish");
  const { files, body, authorId, closedAt, version } = await findFeedback(db, ctx, pkg, id);
  if (!files) throw notFound(ctx.actor);
  if (closedAt)
    throw new AppError("conflict", "wrong_state", "Someone has dealt with this proposal already.");
  const result = await submit(ctx, pkg, version, files, { message: body, proposers: [authorId] });
  const answer =
    result.outcome === "submitted"
      ? `Submitted for review as ${result.version}.`
      : `Version ${result.version} has this change already.`;
  await inTransaction(ctx, async (tx) => {
    await tx
      .update(feedback)
      .set({ answer, submittedAs: result.version, closedBy: ctx.actor?.id, closedAt: sql`now()` })
      .where(eq(feedback.id, id));
    await tx.record("feedback.closed", { pkg, version, senderId: authorId, answer }, { id });
  });
  return result;
}
