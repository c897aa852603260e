import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { audit } from "../audit/record";
import { authorizedAccount } from "../authorize";
import { commitChange } from "../changes";
import type { Context } from "../context";
import { parseInput } from "../input";
import { labelOf, lockVersion, type VersionRef } from "../packages/find";
import { findTeam } from "../teams/find";
import { Consent, recordConsent } from "./approve";
import { settleApprovals } from "./lapses";
import { shortfallsIn } from "./other-teams";

export const Endorsement = Consent.extend({ team: z.string() });

/** Approves another team's version for one's own team's collections, where its approval there falls short. */
export function endorseVersion(ctx: Context, ref: VersionRef, raw: unknown) {
  return commitChange(ctx.hub, async (tx) => {
    const locked = await lockVersion(tx, ctx.actor, ref, "version.read");
    const { pkg, version } = locked;
    const input = parseInput(Endorsement, raw);
    const team = await findTeam(tx, ctx.actor, input.team, "version.review");
    const reviewer = authorizedAccount(ctx.actor, "version.review", { teamId: team.id });
    if (team.id === pkg.teamId) {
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
    if (await shortfall()) await settleApprovals(tx, ctx, team.id, locked);
    const { override, isNew } = await recordConsent(tx, reviewer, team.id, locked, input);
    const details = { digest: version.digest, override };
    if (isNew)
      await audit(tx, ctx, "version.endorsed", { subject: labelOf(pkg, version), teamId: team.id, details });
    return { team: team.slug, shortfall: await shortfall() };
  });
}
