import { ENDORSE_VERSION } from "@/lib/api/calls/review";
import { AppError } from "@/lib/core/errors";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { findTeam } from "../identity/find-team";
import { lockVersion, type VersionRef } from "../packages/find";
import { authorizedAccount } from "../platform/authorize";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";
import { labelOf } from "../platform/labels";
import { recordApproval } from "./approve";
import { refreshApprovals } from "./expired-approvals";
import { shortfallsIn } from "./other-teams";
import { signDecision } from "./receipts/sign";

/** Approves another team's version for one's own team's collections, where its approval there falls short. */
export function endorseVersion(ctx: Context, ref: VersionRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const locked = await lockVersion(tx, ctx.actor, ref, "version.read");
    const { pkg, version } = locked;
    const input = parseInput(ENDORSE_VERSION.body, raw);
    const team = await findTeam(tx, ctx.actor, input.team, "version.review");
    const reviewer = authorizedAccount(ctx.actor, "version.review", { teamId: team.id });
    if (team.id === (version.approvedIn ?? pkg.teamId)) {
      throw new AppError(
        "invalid",
        "own_team",
        `${labelOf(pkg)} belongs to ${team.slug}. Approve it instead.`,
        { field: "team" },
      );
    }
    if (!isDeliverable(version.state)) {
      throw new AppError(
        "conflict",
        "not_approved",
        `${labelOf(pkg, version)} is not approved in its own team.`,
      );
    }
    const shortfall = async () => (await shortfallsIn(tx, team.id, [pkg.id])).get(version.id) ?? null;
    const fellShort = await shortfall();
    if (fellShort) await refreshApprovals(tx, team.id, locked);
    const { override, isNew } = await recordApproval(tx, reviewer, team.id, locked, input);
    const details = { digest: version.digest, override };
    if (isNew) await tx.record("version.endorsed", { ...locked, teamId: team.id }, details);
    else await tx.record("version.approval_repeated", locked);
    const left = await shortfall();
    if (fellShort && !left)
      await signDecision(tx, ctx.hub, { kind: "endorsement", pkg, versionId: version.id, endorser: team });
    return { team: team.slug, shortfall: left };
  });
}
