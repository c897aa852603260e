// What an author can do with a version that nobody has approved or rejected.

import { eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { versions } from "@/db/schema/packages";
import { WITHDRAW_VERSION } from "@/lib/api/calls/review";
import type { Account } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { refuseRevokedFiles } from "@/lib/core/publishing/version-numbers";
import { isInQueue, nextState } from "@/lib/core/publishing/version-states";
import { historyOf, lockVersion, type PackageVersion, type Version, type VersionRef } from "../packages/find";
import { getVersion } from "../packages/read";
import { authorizedAccount } from "../platform/authorize";
import { isAuthor } from "../platform/authorship";
import type { Context } from "../platform/context";
import { type EventTransaction, inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";
import { labelOf } from "../platform/labels";
import { voidApprovals } from "./approvals";
import { objectorsOf } from "./objections";
import { supersedeBySubmission, undoSuperseding } from "./supersede";

async function lockOwnVersion(tx: Transaction, { actor }: Context, ref: VersionRef) {
  const locked = await lockVersion(tx, actor, ref, "package.publish");
  const author = authorizedAccount(actor, "account.read");
  if (isAuthor(author, locked.version)) return { locked, author };
  throw new AppError("forbidden", "forbidden", "Only an author of this version can do this.");
}

async function move(
  tx: Transaction,
  author: Account,
  version: Version,
  decision: "askAgain" | "withdraw",
  stateReason: string | null = null,
): Promise<void> {
  const state = nextState(version.state, decision);
  await tx
    .update(versions)
    .set({ state, stateReason, stateChangedBy: author.id, stateChangedAt: sql`now()`, supersededBy: null })
    .where(eq(versions.id, version.id));
}

/** Puts a locked version back in the queue, and tells these objectors. Their objections stay open. */
export async function returnToQueue(
  tx: EventTransaction,
  author: Account,
  locked: PackageVersion,
  objectors: readonly string[],
): Promise<void> {
  const { pkg, version } = locked;
  await move(tx, author, version, "askAgain");
  // A recall passes over withdrawn versions.
  refuseRevokedFiles(labelOf(pkg), await historyOf(tx, pkg.id), version.digest);
  await tx.record("version.asked_again", { ...locked, objectors }, { digest: version.digest });
  if (version.state === "withdrawn") await supersedeBySubmission(tx, locked, author);
}

export async function askAgain(ctx: Context, ref: VersionRef) {
  await inTransaction(ctx, async (tx) => {
    const { locked, author } = await lockOwnVersion(tx, ctx, ref);
    if (isInQueue(locked.version)) return;
    await returnToQueue(tx, author, locked, await objectorsOf(tx, locked.version));
  });
  return getVersion(ctx, ref);
}

export async function withdrawVersion(ctx: Context, ref: VersionRef, raw: unknown = {}) {
  await inTransaction(ctx, async (tx) => {
    const { locked, author } = await lockOwnVersion(tx, ctx, ref);
    const { version } = locked;
    const { reason = null } = parseInput(WITHDRAW_VERSION.body, raw);
    await move(tx, author, version, "withdraw", reason);
    await undoSuperseding(tx, version);
    const reviewers = [...(await voidApprovals(tx, version.id)), ...(await objectorsOf(tx, version))];
    await tx.record(
      "version.withdrawn",
      { ...locked, reviewers, reason },
      { digest: version.digest, reason },
    );
  });
  return getVersion(ctx, ref);
}
