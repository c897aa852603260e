import { and, eq } from "drizzle-orm";
import { evidence } from "@/db/schema/evidence";
import { bundles } from "@/db/schema/packages";
import { RECORD_EVIDENCE } from "@/lib/api/calls/evidence";
import { AppError } from "@/lib/core/errors";
import { inWords, isDeliverable } from "@/lib/core/publishing/version-states";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { requireTarget } from "../bundles/targets";
import { lockVersion, type VersionRef } from "../find";
import { listEvidence } from "./list";

/** Records that a real harness did or did not load a version. The hub takes the word of whoever may publish it. */
export async function recordEvidence(ctx: Context, ref: VersionRef, raw: unknown) {
  await inTransaction(ctx, async (tx) => {
    const { pkg, version } = await lockVersion(tx, ctx.actor, ref, "package.publish");
    const account = authorizedAccount(ctx.actor, "account.read");
    const input = parseInput(RECORD_EVIDENCE.body, raw);
    const { target, release, bundleDigest, loaded } = input;
    requireTarget(target, "invalid");
    const subject = labelOf(pkg, version);
    if (!isDeliverable(version.state)) {
      const message = `${subject} is ${inWords(version.state)}, so no harness can have loaded it from the hub.`;
      throw new AppError("conflict", "not_approved", message, { state: version.state });
    }
    const isKnown = await tx.$count(
      bundles,
      and(eq(bundles.versionId, version.id), eq(bundles.target, target), eq(bundles.digest, bundleDigest)),
    );
    if (!isKnown) {
      const message = `${subject} has no bundle for ${target} with this digest.`;
      throw new AppError("conflict", "unknown_bundle", message, { field: "bundleDigest" });
    }

    await tx.insert(evidence).values({ ...input, versionId: version.id, reportedBy: account.id });
    const details = { digest: version.digest, target, release, bundleDigest, loaded };
    await tx.record("version.verified", { pkg, version }, details);
  });
  return listEvidence(ctx, ref);
}
