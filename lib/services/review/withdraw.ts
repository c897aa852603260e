import { sql } from "drizzle-orm";
import { among } from "@/db/among";
import { versions } from "@/db/schema/packages";
import { WithReason } from "@/lib/api/inputs";
import { groupBy } from "@/lib/core/lists";
import { allows, type Decision, nextState } from "@/lib/core/publishing/version-states";
import {
  historyOf,
  lockVersion,
  type Package,
  type PackageVersion,
  type Version,
  type VersionRef,
} from "../packages/find";
import { getVersion } from "../packages/read";
import { refreshPackage } from "../packages/summary";
import type { Context } from "../platform/context";
import { type EventTransaction, inTransaction } from "../platform/events/transaction";
import type { EventType } from "../platform/events/types";
import { parseInput } from "../platform/input";
import { voidApprovals } from "./approvals";
import { recordLastReviewed } from "./last-reviewed";
import { recordObjection } from "./objections";
import { signDecision } from "./receipts/sign";

const EVENT_OF = {
  requestChanges: "version.changes_requested",
  reject: "version.rejected",
  yank: "version.yanked",
  unyank: "version.unyanked",
  revoke: "version.revoked",
  purge: "version.purged",
} as const satisfies Partial<Record<Decision, EventType>>;

type Move = keyof typeof EVENT_OF;

/** Moves exactly these versions of a locked package, each of which must allow it. */
export async function moveEachLocked(
  tx: EventTransaction,
  ctx: Context,
  { pkg, moved }: { pkg: Package; moved: readonly Version[] },
  move: Move,
  reason: string | null,
): Promise<void> {
  for (const [state, alike] of groupBy(moved, (each) => nextState(each.state, move))) {
    await tx
      .update(versions)
      .set({ state, stateReason: reason, stateChangedBy: ctx.actor?.id, stateChangedAt: sql`now()` })
      .where(
        among(
          versions.id,
          alike.map(({ id }) => id),
        ),
      );
  }
  for (const version of moved) {
    await tx.record(EVENT_OF[move], { pkg, version, reason }, { digest: version.digest, reason });
    if (move === "revoke" || move === "purge")
      await signDecision(tx, ctx.hub, { kind: "recall", pkg, versionId: version.id });
  }
  await refreshPackage(tx, pkg);
}

/** Moves a version of a locked package. Revoking or purging names the files, so their other versions here go with it. */
export async function moveLocked(
  tx: EventTransaction,
  ctx: Context,
  { pkg, version }: PackageVersion,
  move: Move,
  reason: string | null,
): Promise<void> {
  const sameFiles =
    move === "revoke" || move === "purge"
      ? (await historyOf(tx, pkg.id)).filter(
          (each) => each.digest === version.digest && (each.id === version.id || allows(each.state, move)),
        )
      : [version];
  await moveEachLocked(tx, ctx, { pkg, moved: sameFiles }, move, reason);
  if (move === "requestChanges" || move === "reject") {
    await voidApprovals(tx, version.id);
    if (reason)
      await recordObjection(tx, ctx, version, move === "reject" ? "rejected" : "changes_requested", reason);
    if (ctx.actor) await recordLastReviewed(tx, ctx.actor, version);
  }
}

function verbFor(move: Move) {
  return async (ctx: Context, ref: VersionRef, raw?: unknown) => {
    await inTransaction(ctx, async (tx) => {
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
