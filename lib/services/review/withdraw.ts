import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "@/db/client";
import { acceptances, versions } from "@/db/schema/packages";
import { approvals } from "@/db/schema/review";
import type { Decision } from "@/lib/core/publishing/version-states";
import { allows, nextState } from "@/lib/core/publishing/version-states";
import { followersOf } from "../packages/community/follow";
import type { PackageVersion, VersionRef } from "../packages/find";
import { historyOf, lockVersion } from "../packages/find";
import { notify } from "../packages/notify";
import { getVersion } from "../packages/read";
import { refreshPackage } from "../packages/summary";
import { commitChange } from "../platform/changes";
import type { Context } from "../platform/context";
import { announce } from "../platform/events/announce";
import type { AuditAction } from "../platform/events/audit";
import { audit } from "../platform/events/audit";
import { parseInput, Reason } from "../platform/input";
import { labelOf } from "../platform/labels";
import { recordLook } from "./looks";

const EVENTS = {
  requestChanges: "version.changes_requested",
  reject: "version.rejected",
  yank: "version.yanked",
  unyank: "version.unyanked",
  revoke: "version.revoked",
  purge: "version.purged",
} as const satisfies Partial<Record<Decision, AuditAction>>;

type Move = keyof typeof EVENTS;

export const WithReason = z.object({ reason: Reason });

/** What an approver accepted or overrode was part of their approval, so it goes too. */
async function voidApprovals(tx: Transaction, versionId: string): Promise<void> {
  await tx.delete(approvals).where(eq(approvals.versionId, versionId));
  await tx.delete(acceptances).where(eq(acceptances.versionId, versionId));
  await tx.update(versions).set({ override: null }).where(eq(versions.id, versionId));
}

/** Moves a version of a locked package. Revoking or purging names the files, so their other versions here go with it. */
export async function moveLocked(
  tx: Transaction,
  ctx: Context,
  { pkg, version }: PackageVersion,
  move: Move,
  reason: string | null,
): Promise<void> {
  const state = nextState(version.state, move);
  const moved =
    move === "revoke" || move === "purge"
      ? (await historyOf(tx, pkg.id)).filter(
          (each) => each.digest === version.digest && allows(each.state, move),
        )
      : [version];
  for (const each of moved) {
    await tx
      .update(versions)
      .set({ state, stateReason: reason, stateChangedBy: ctx.actor?.id, stateChangedAt: sql`now()` })
      .where(eq(versions.id, each.id));
    const details = { digest: each.digest, reason };
    await audit(tx, ctx, EVENTS[move], { subject: labelOf(pkg, each), teamId: pkg.teamId, details });
    if (move !== "unyank" && move !== "purge") await announce(tx, ctx, EVENTS[move], each, reason);
    if (state === "changes_requested" || state === "rejected" || state === "revoked") {
      const others = each.approvedAt ? await followersOf(tx, pkg) : [];
      await notify(tx, ctx, state, { pkg, version: each }, { text: reason, others });
    }
  }
  if (move === "requestChanges" || move === "reject") {
    await voidApprovals(tx, version.id);
    if (ctx.actor) await recordLook(tx, ctx.actor, version);
  }
  await refreshPackage(tx, pkg);
}

function verbFor(move: Move) {
  return async (ctx: Context, ref: VersionRef, raw?: unknown) => {
    await commitChange(ctx.hub, async (tx) => {
      const locked = await lockVersion(tx, ctx.actor, ref, "version.review");
      await moveLocked(tx, ctx, locked, move, move === "unyank" ? null : parseInput(WithReason, raw).reason);
    });
    return getVersion(ctx, ref);
  };
}

export const requestChanges = verbFor("requestChanges");
export const rejectVersion = verbFor("reject");
export const yankVersion = verbFor("yank");
export const unyankVersion = verbFor("unyank");
export const revokeVersion = verbFor("revoke");
