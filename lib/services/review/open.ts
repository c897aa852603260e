import { OPEN_REVIEW } from "@/lib/api/calls/review";
import { can } from "@/lib/core/access/permissions";
import { supersederOf } from "@/lib/core/publishing/version-states";
import { DEFAULT_HARNESSES } from "@/lib/harnesses";
import { inspectionOf } from "../packages/derived";
import { behaviourChanges, fileChanges, onlyLineEndsDiffer } from "../packages/diff";
import {
  findReadableVersion,
  historyOf,
  mayReadContent,
  type Version,
  type VersionRef,
  versionResource,
} from "../packages/find";
import { provenanceWithUpstream } from "../packages/provenance";
import { authorizedAccount } from "../platform/authorize";
import { isAuthor } from "../platform/authorship";
import type { Context } from "../platform/context";
import { parseInput } from "../platform/input";
import { harnessesUsedBy } from "../platform/used-harnesses";
import { approvalsOf, checkAgainstPolicy, lastApprovedBefore } from "./approvals";
import { threadsOf } from "./comments";
import { currentApproverRoles } from "./expired-approvals";
import { findingsOf } from "./findings";
import { lastReviewedBy, REMOVED, viewedBy } from "./last-reviewed";
import { effectivePolicy } from "./policies";
import { questionsOf } from "./questions/ask";
import { recallsAround } from "./recalls";

/** Everything that one decides on: what changed in what runs, then in the files, and where the review stands. */
export async function openReview({ hub, actor }: Context, ref: VersionRef, raw: unknown = {}) {
  const { db } = hub;
  const { pkg, version } = await findReadableVersion(db, actor, ref);
  const account = authorizedAccount(actor, "account.read");
  const { since } = parseInput(OPEN_REVIEW.query, raw);
  const resource = versionResource(pkg, version);

  const history = await historyOf(db, pkg.id);
  const lastApproved = lastApprovedBefore(history, version);
  const lastReviewedId = await lastReviewedBy(db, account.id, pkg.id);
  const threads = await threadsOf(db, actor, { pkg, version });
  // A comment on this version replaces the one last reviewed, and must not change what the page compares with.
  const begun = threads.filter(({ comments }) => comments[0]?.author.id === account.id);
  const wasLookedAt = (each: Version) =>
    each.id === lastReviewedId ||
    (!isAuthor(account, each) &&
      (each.stateChangedBy === account.id || begun.some((thread) => thread.version === each.version)));
  const lastReviewed = history.findLast(
    (each) =>
      wasLookedAt(each) &&
      // What a recalled version brought must show as new again.
      each.state !== "revoked" &&
      each.sequence < version.sequence &&
      each.sequence > (lastApproved?.sequence ?? 0) &&
      mayReadContent(actor, pkg, each),
  );
  const baseline = since === "start" ? undefined : lastApproved;
  const from = (since === "look" && lastReviewed) || baseline;

  const viewed = await viewedBy(db, account.id, pkg.id);
  const files = (await fileChanges(hub, from, version)).map((file) => ({
    ...file,
    viewed: viewed.get(file.path) === (file.after?.sha256 ?? REMOVED),
  }));
  const { items, restraints } = await inspectionOf(db, version.id);
  const { textOnly, shortfall } = await checkAgainstPolicy(db, pkg, version);
  const today = version.approvedAt ? undefined : await currentApproverRoles(db, version.id, pkg.teamId);
  const hasExpired = (reviewerId: string) => today?.get(reviewerId) === null;
  const approvals = (await approvalsOf(db, [version.id]))
    .filter(
      (approval) => approval.teamId === pkg.teamId || can(actor, "team.read", { teamId: approval.teamId }),
    )
    .map(({ versionId: _version, teamId: _team, ...approval }) => ({
      ...approval,
      standing: today?.get(approval.reviewer.id) ?? approval.standing,
      /** Its giver could not approve today, so it does not count. */
      lapsed: hasExpired(approval.reviewer.id),
    }));
  const inTeam = can(actor, "team.read", { teamId: pkg.teamId });
  const used = await harnessesUsedBy(db, inTeam ? pkg.teamId : undefined);

  return {
    team: pkg.team,
    name: pkg.name,
    version: version.version,
    digest: version.digest,
    state: version.state,
    supersededBy: supersederOf(version),
    licenses: version.licenses,
    ...(await provenanceWithUpstream(db, version.id)),
    lastApproved: lastApproved?.version ?? null,
    lastLook: lastReviewed?.version ?? null,
    /** What `files` is compared with. */
    from: from?.version ?? null,
    newer:
      history.findLast(
        (each) =>
          each.sequence > version.sequence && each.state !== "withdrawn" && mayReadContent(actor, pkg, each),
      )?.version ?? null,
    /** Never against the version last reviewed: an approval covers all of it, not only the latest fix. */
    behaviour: await behaviourChanges(hub, baseline, version),
    behaviourSinceLook: lastReviewed ? await behaviourChanges(hub, lastReviewed, version) : null,
    onlyLineEndsDiffer: await onlyLineEndsDiffer(hub, baseline, version),
    inventory: items,
    restraints,
    textOnly,
    files,
    findings: await findingsOf(db, version),
    threads,
    approvals,
    ...(await questionsOf(db, { pkg, version }, history)),
    harnesses: used.length > 0 ? used : DEFAULT_HARNESSES,
    recalls: await recallsAround(db, actor, { pkg, version }),
    policy: inTeam ? await effectivePolicy(db, pkg.teamId) : null,
    shortfall: inTeam && !version.approvedAt ? shortfall : null,
    isAuthor: isAuthor(account, version),
    may: { review: can(actor, "version.review", resource), comment: can(actor, "version.comment", resource) },
  };
}

export type Review = Awaited<ReturnType<typeof openReview>>;
