import { and, eq } from "drizzle-orm";
import { evidence } from "@/db/schema/evidence";
import { bundles } from "@/db/schema/packages";
import { RECORD_EVIDENCE } from "@/lib/api/calls/evidence";
import { AppError } from "@/lib/core/errors";
import { inWords, isDeliverable } from "@/lib/core/publishing/version-states";
import { hasFailed } from "@/lib/core/verify/checks";
import { ANALYSIS_REVISION } from "@/lib/harnesses";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { loadSource, type RenderSource, renderInMemory } from "../bundles/render";
import { requireTarget } from "../bundles/targets";
import { findReadableVersion, findVersion, lockVersion, type PackageVersion, type VersionRef } from "../find";
import { listEvidence } from "./list";

function requireTriable({ pkg, version }: PackageVersion): void {
  if (isDeliverable(version.state) || version.state === "pending") return;
  const message = `${labelOf(pkg, version)} is ${inWords(version.state)}. Only approved and pending versions take reports.`;
  throw new AppError("conflict", "not_approved", message, { state: version.state });
}

/** Checks that the version has a bundle with this digest. Says how it was rendered, if it is not stored. */
async function findBundle(hub: Hub, source: RenderSource, target: string, digest: string) {
  const isStored = await hub.db.$count(
    bundles,
    and(eq(bundles.versionId, source.versionId), eq(bundles.target, target), eq(bundles.digest, digest)),
  );
  if (isStored) return null;
  for (const form of requireTarget(target, "invalid").forms) {
    const rendered = await renderInMemory(hub, source, target, form);
    if (rendered.digest === digest) return { form, revision: ANALYSIS_REVISION };
  }
  const message = `${source.name} ${source.version} has no bundle for ${target} with this digest.`;
  throw new AppError("conflict", "unknown_bundle", message, { field: "bundleDigest" });
}

/** Records what a version did in a real harness. The hub takes the word of whoever may publish and read it. */
export async function recordEvidence(ctx: Context, ref: VersionRef, raw: unknown) {
  const { hub, actor } = ctx;
  const found = await findVersion(hub.db, actor, ref, "package.publish");
  const account = authorizedAccount(actor, "account.read");
  const { target, release, bundleDigest, detail, checks, ...input } = parseInput(RECORD_EVIDENCE.body, raw);
  requireTriable(found);
  await findReadableVersion(hub.db, actor, ref);
  const source = await loadSource(hub, found.version.id);
  const unstored = await findBundle(hub, source, target, bundleDigest);
  const report = { target, release, bundleDigest, loaded: input.loaded && !hasFailed(checks) };

  await inTransaction(ctx, async (tx) => {
    const { pkg, version } = await lockVersion(tx, actor, ref, "package.publish");
    requireTriable({ pkg, version });
    // A hook that crashes may print a line of its source, and a secret with it.
    const shown = source.mask({ detail, checks });
    await tx
      .insert(evidence)
      .values({ ...report, ...shown, unstored, versionId: version.id, reportedBy: account.id });
    await tx.record("version.verified", { pkg, version }, { digest: version.digest, ...report });
  });
  return listEvidence(ctx, ref);
}
