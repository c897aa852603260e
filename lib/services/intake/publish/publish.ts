import type { z } from "zod";
import type { PublishOptions } from "@/lib/api/calls/publishing";
import { ONLY_PERSON_REASON } from "@/lib/core/access/only-person";
import { AppError } from "@/lib/core/errors";
import { type TreeFile, treeDigest } from "@/lib/core/files/tree";
import { parseTypedVersion } from "@/lib/core/publishing/version-numbers";
import type { VersionState } from "@/lib/core/publishing/version-states";
import { dependencyFindings } from "@/lib/services/distribution/needs";
import type { Team } from "@/lib/services/identity/find-team";
import { mayApproveAlone } from "@/lib/services/identity/people/create";
import { storeBlobs } from "@/lib/services/packages/content/trees";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import type { FoundPackage } from "@/lib/services/platform/tasks";
import { type Progress, startStage } from "@/lib/services/platform/tasks/progress";
import { approveLocked } from "@/lib/services/review/approve";
import { descriptionFindings } from "../description-help";
import { type Accepted, planSubmission, type SubmissionOptions } from "./plan";
import { changesFromCurrent } from "./preview";
import { provenanceOfUpload } from "./provenance";
import { reportOn } from "./report";
import { submitPackages } from "./submit";

type Options = z.output<typeof PublishOptions>;
type Published = ReturnType<typeof reportOn> & { current?: Awaited<ReturnType<typeof changesFromCurrent>> };

/** Refuses what can be refused before any file is read. */
export async function checkedOptions<O extends Options>(ctx: Context, options: O): Promise<O> {
  if (options.approve && !(await mayApproveAlone(ctx))) {
    const message = "Only an admin who is the hub's only person may publish and approve in one step.";
    throw new AppError("forbidden", "review_required", message);
  }
  return { ...options, version: options.version ? parseTypedVersion(options.version) : undefined };
}

/** Analyses files that come from no upload, ready for `publishFound`. */
export async function analysedPackage(
  hub: Hub,
  name: string,
  files: readonly TreeFile[],
): Promise<FoundPackage> {
  const derived = await hub.runTask("analysePackage", { name, files, limits: hub.config.limits });
  return { name, root: ".", digest: treeDigest(files), files, ...derived };
}

/** Reports on each package, with what the hub knows of its dependencies among the findings. */
async function reporterFor(ctx: Context, team: Team, accepted: readonly Accepted[]) {
  const submissions = accepted.map(({ found, name, choice }) => ({
    name,
    version: choice.repeats ? choice.repeats.version : choice.version,
    isNew: !choice.repeats,
    dependencies: found.analysis.dependencies,
  }));
  const unmet = await dependencyFindings(ctx, team, submissions);
  return (each: Accepted, state?: VersionState) => {
    const report = reportOn(ctx, team, each, state);
    return { ...report, findings: [...(unmet.get(report.name) ?? []), ...report.findings] };
  };
}

/** Submits analysed packages in one transaction. */
export async function publishFound(
  ctx: Context,
  team: Team,
  chosen: readonly FoundPackage[],
  options: Options & Pick<SubmissionOptions, "coAuthors" | "lastSeen"> & { readonly progress?: Progress },
) {
  const { hub } = ctx;
  const author = authorizedAccount(ctx.actor, "package.publish", { teamId: team.id });
  const terms = {
    typed: options.version,
    coAuthors: options.coAuthors,
    lastSeen: options.lastSeen,
    releaseNotes: options.notes || undefined,
    confirmOrigin: options.confirmOrigin,
    exampleSecrets: options.exampleSecrets.split(","),
  };
  const plan = await planSubmission(hub.db, team, chosen, terms);
  const publishedAs = await reporterFor(ctx, team, plan.accepted);
  if (options.dryRun) {
    const packages: Published[] = [];
    const advance = startStage(options.progress, "comparing");
    for (const each of plan.accepted) {
      advance(packages.length, plan.accepted.length);
      const current = options.diff
        ? await changesFromCurrent(hub, team, { ...each.found, name: each.name })
        : undefined;
      const report = publishedAs(each);
      // Someone who brings many packages at once is not writing them.
      const help =
        plan.accepted.length === 1
          ? await descriptionFindings(ctx, team, { ...each.found, name: each.name })
          : [];
      packages.push({ ...report, findings: [...report.findings, ...help], current });
    }
    return { packages, refused: plan.refused };
  }

  const accepted = plan.accepted.map(({ found }) => found);
  await storeBlobs(
    hub,
    accepted.flatMap((found) => found.files),
    startStage(options.progress, "storing"),
  );
  return inTransaction(ctx, async (tx) => {
    const { submitted, refused } = await submitPackages(
      tx,
      { hub, author, team, terms, provenanceOf: ({ root }) => provenanceOfUpload(author, options, root) },
      accepted,
      startStage(options.progress, "submitting"),
    );
    const packages: Published[] = [];
    const advance = startStage(options.approve ? options.progress : undefined, "approving");
    for (const each of submitted) {
      advance(packages.length, submitted.length);
      const { version } = each;
      const approves = options.approve && version.state === "pending";
      const approval = {
        digest: version.digest,
        override: ONLY_PERSON_REASON,
        acceptLosses: options.acceptLosses,
        acceptNotes: [],
        answers: [],
      };
      const approved = approves && (await approveLocked(tx, ctx, each, approval));
      packages.push(publishedAs(each, approved ? "approved" : version.state));
    }
    return { packages, refused: [...plan.refused, ...refused] };
  });
}
