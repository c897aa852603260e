import { readComparison } from "@/app/_components/diff/read-comparison";
import { readContentView } from "@/app/packages/_parts/view";
import { atLeast } from "@/lib/core/access/permissions";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { announcesAdapter } from "@/lib/harnesses/kit/hook-adapter/describe";
import { listTeams } from "@/lib/services/identity/teams/teams";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import type { VersionRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { openReview } from "@/lib/services/review/open";

export async function readReview(ctx: Context, params: VersionRef, asked?: string) {
  const { pkg, version, ref } = await readContentView(ctx, params);
  const { items: teams } = await listTeams(ctx);
  const isShared = isDeliverable(version.state) && pkg.visibility !== "team";
  const otherTeams = teams.filter(
    ({ slug, role }) => isShared && slug !== ref.team && atLeast(role, "reviewer"),
  );
  // Another team may never have approved the version that its own team compares with.
  const since = asked ?? (otherTeams.length > 0 && !version.may.review ? "start" : "look");
  const review = await openReview(ctx, ref, { since });
  const mayApprove = !review.isAuthor || ctx.actor?.isAdmin === true;
  const sinceLook = review.from !== null && review.from === review.lastLook;
  const behaviour = (sinceLook && review.behaviourSinceLook) || review.behaviour;
  const adapted = version.compatibility.filter(({ notes }) => notes.some(announcesAdapter));
  return {
    ref,
    version,
    review,
    sinceLook,
    readerId: ctx.actor?.id,
    /** The open ones, which an approver must have seen. */
    objections: review.threads.filter(({ objection, resolved }) => objection && !resolved),
    reports: (await listEvidence(ctx, ref)).items,
    comparison: await readComparison(ctx, ref, { ...review, behaviour }),
    unchanged: behaviour.unchanged,
    adaptedFor: [...new Set(adapted.map(({ target }) => target))],
    /** The other teams for which the reader can approve it. */
    otherTeams: mayApprove ? otherTeams.map(({ slug }) => slug) : [],
    /** Whatever their role, an author approves only as an admin. */
    mayApprove,
  };
}

export type ReviewPage = Awaited<ReturnType<typeof readReview>>;
