import { eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Transaction } from "@/db/client";
import { versions } from "@/db/schema/packages";
import { approvals } from "@/db/schema/review";
import { APPROVE_TEXT_ONLY, APPROVE_VERSION, type Consent, type Seen } from "@/lib/api/calls/review";
import { forbiddenLicensesInWords } from "@/lib/api/review-words";
import type { Account } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { comparePaths } from "@/lib/core/files/tree";
import type { Shortfall } from "@/lib/core/publishing/review-policy";
import { isDeliverable, nextState } from "@/lib/core/publishing/version-states";
import { lockVersion, type PackageVersion, type VersionRef, versionResource } from "../packages/find";
import { getVersion } from "../packages/read";
import { refreshPackage } from "../packages/summary";
import { authorize, authorizedAccount } from "../platform/authorize";
import { checkNotOwn } from "../platform/authorship";
import type { Context } from "../platform/context";
import { type EventTransaction, inTransaction } from "../platform/events/transaction";
import type { Hub } from "../platform/hub";
import { parseInput } from "../platform/input";
import { enqueue } from "../platform/job-queue";
import { labelOf } from "../platform/labels";
import { approverRoleOf, checkAgainstPolicy } from "./approvals";
import { refreshApprovals } from "./expired-approvals";
import { recordLastReviewed } from "./last-reviewed";
import { answerObjections, objectorsOf } from "./objections";
import { applyAnswers } from "./questions/answers";
import { carryOver } from "./questions/carry-over";
import { signDecision } from "./receipts/sign";
import { supersedeByApproval } from "./supersede";

/** Records one person's approval for one team. `isNew` is false where they had given it before. */
export async function recordApproval(
  tx: Transaction,
  reviewer: Account,
  teamId: string,
  { pkg, version }: PackageVersion,
  consent: z.output<typeof Consent>,
) {
  if (consent.digest !== version.digest) {
    const message = `That is not the digest of ${labelOf(pkg, version)}, so it is not what you reviewed.`;
    throw new AppError("conflict", "digest_mismatch", message, { field: "digest" });
  }
  const override = checkNotOwn(reviewer, version, consent.override);
  const added = await tx
    .insert(approvals)
    .values({
      versionId: version.id,
      teamId,
      reviewerId: reviewer.id,
      standing: approverRoleOf(reviewer, teamId),
      override,
    })
    .onConflictDoNothing()
    .returning();
  await recordLastReviewed(tx, reviewer, version);
  return { override, isNew: added.length > 0 };
}

interface Release {
  readonly textOnly: boolean;
  /** Absent in the fast lane. */
  readonly approvedBy?: string;
  readonly details: Record<string, unknown>;
}

/** Marks a locked version as approved, once its team's policy is met. Nothing else does that. */
export async function release(
  tx: EventTransaction,
  hub: Hub,
  { pkg, version }: PackageVersion,
  how: Release,
) {
  const now = sql`now()`;
  const objectors = await objectorsOf(tx, version);
  await tx
    .update(versions)
    .set({
      state: nextState(version.state, "approve"),
      stateReason: null,
      stateChangedBy: how.approvedBy,
      stateChangedAt: now,
      approvedBy: how.approvedBy,
      approvedAt: now,
      textOnlyChange: how.textOnly,
    })
    .where(eq(versions.id, version.id));
  await refreshPackage(tx, pkg);
  const overObjectionsOf = objectors.length > 0 ? objectors : undefined;
  await tx.record("version.approved", { pkg, version, objectors }, { ...how.details, overObjectionsOf });
  await signDecision(tx, hub, { kind: "approval", pkg, versionId: version.id });
  await supersedeByApproval(tx, { pkg, version });
  await enqueue(tx, "render", { versionId: version.id });
}

/** Refuses what no number of approvals can make up for. */
function checkAllowed({ forbiddenHosts, forbiddenLicenses }: Shortfall): void {
  if (forbiddenHosts.length > 0) {
    const message = `The team's policy does not allow MCP servers on ${forbiddenHosts.join(", ")}.`;
    throw new AppError("conflict", "mcp_host_not_allowed", message, { hosts: forbiddenHosts });
  }
  if (forbiddenLicenses.length > 0) {
    const message = `The team's policy does not allow ${forbiddenLicensesInWords(forbiddenLicenses)}.`;
    throw new AppError("conflict", "license_not_allowed", message, { licenses: forbiddenLicenses });
  }
}

function checkKnowsSuperseded({ pkg, version }: PackageVersion, seen: Seen | undefined): void {
  if (!seen || seen.supersededBy || !version.supersededBy) return;
  const message = `${labelOf(pkg, version)} was not approved, because ${version.supersededBy} has superseded it. Review that version, or approve this one again on purpose.`;
  throw new AppError("conflict", "superseded", message, { supersededBy: version.supersededBy });
}

/**
 * Adds the caller's approval to a locked version, which becomes approved when that meets the policy. Approving
 * again changes answers. Tells whether the version is now approved.
 */
export async function approveLocked(
  tx: EventTransaction,
  ctx: Context,
  locked: PackageVersion,
  approval: z.output<typeof APPROVE_VERSION.body>,
) {
  const { pkg, version } = locked;
  const reviewer = authorizedAccount(ctx.actor, "version.review", versionResource(pkg, version));
  const again = isDeliverable(version.state);
  if (!again) {
    nextState(version.state, "approve");
    checkKnowsSuperseded(locked, approval.seen);
    await answerObjections(tx, reviewer, locked, approval.seen);
    await refreshApprovals(tx, pkg.teamId, locked);
    await carryOver(tx, locked);
  }
  const { override, isNew } = await recordApproval(tx, reviewer, pkg.teamId, locked, approval);
  if (override) await tx.update(versions).set({ override }).where(eq(versions.id, version.id));
  const accepted = await applyAnswers(tx, locked, reviewer.id, approval);
  const details = { digest: version.digest, override, accepted };

  if (!again) {
    const { textOnly, shortfall } = await checkAgainstPolicy(tx, pkg, version);
    checkAllowed(shortfall);
    if (shortfall.met) {
      await release(tx, ctx.hub, locked, { textOnly, approvedBy: reviewer.id, details });
      return true;
    }
    // Somebody wants it after all, so the other approvers must be able to find it.
    const isAnswered = version.state === "changes_requested" && (await objectorsOf(tx, version)).length === 0;
    const requeued = isAnswered ? ({ state: "pending", stateReason: null } as const) : {};
    if (version.supersededBy || isAnswered)
      await tx
        .update(versions)
        .set({ ...requeued, supersededBy: null })
        .where(eq(versions.id, version.id));
  }
  if (isNew) await tx.record("version.approval_added", locked, details);
  else if (accepted.length > 0) await tx.record("version.losses_accepted", locked, details);
  else await tx.record("version.approval_repeated", locked);
  return again;
}

export async function approveVersion(ctx: Context, ref: VersionRef, raw: unknown) {
  await inTransaction(ctx, async (tx) => {
    const locked = await lockVersion(tx, ctx.actor, ref, "version.review");
    return approveLocked(tx, ctx, locked, parseInput(APPROVE_VERSION.body, raw));
  });
  return getVersion(ctx, ref);
}

/** Approves text-only versions together: all of them, or none. */
export async function approveTextOnly(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "account.read");
  const { items, override } = parseInput(APPROVE_TEXT_ONLY.body, raw);
  return inTransaction(ctx, async (tx) => {
    const results = [];
    // The order in which an upload locks packages.
    for (const { seen, ...item } of items.toSorted((a, b) => comparePaths(labelOf(a), labelOf(b)))) {
      const locked = await lockVersion(tx, ctx.actor, item, "version.review");
      if (!(await checkAgainstPolicy(tx, locked.pkg, locked.version)).textOnly) {
        const message = `${labelOf(item, item)} changes what runs, grants or restricts, so it needs a review of its own.`;
        throw new AppError("conflict", "not_text_only", message);
      }
      const approved = await approveLocked(
        tx,
        ctx,
        locked,
        APPROVE_VERSION.body.parse({ digest: item.digest, override, seen }),
      );
      results.push({ ...item, approved });
    }
    return { items: results };
  });
}
