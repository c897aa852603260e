import { AppError } from "@/lib/core/errors";
import { inWords, isDeliverable } from "@/lib/core/publishing/version-states";
import { ensureBundles } from "../packages/bundles/ensure";
import { chooseForm, SOURCE } from "../packages/bundles/targets";
import type { VersionRef } from "../packages/find";
import { findReadableVersion, findVersion } from "../packages/find";
import type { Context } from "../platform/context";
import { labelOf } from "../platform/labels";
import { zipOfBundle, zipOfTree } from "./gate/content";

export async function downloadBundle(ctx: Context, ref: VersionRef, target: string, raw: unknown = {}) {
  const fileName = `${ref.name}-${ref.version}-${target}.zip`;
  if (target === SOURCE) {
    const { version } = await findReadableVersion(ctx.hub.db, ctx.actor, ref);
    return { fileName, digest: version.digest, zip: await zipOfTree(ctx.hub, version.digest) };
  }

  const { pkg, version } = await findVersion(ctx.hub.db, ctx.actor, ref, "version.read");
  const form = chooseForm(target, raw);
  const label = labelOf(pkg, version);
  if (!isDeliverable(version.state)) {
    const message = `${label} is ${inWords(version.state)}, and only approved versions are delivered.`;
    throw new AppError("conflict", "not_approved", message, { state: version.state });
  }
  const ensured = (await ensureBundles(ctx.hub, [version.id], target, form)).get(version.id);
  if (!ensured || "failure" in ensured) {
    throw new AppError(
      "conflict",
      "render_failed",
      ensured?.failure ?? `${label} has no bundle for ${target}.`,
    );
  }
  const { bundle, withheld } = ensured;
  if (withheld.length > 0) {
    const message = `${label} loses a restriction in ${target}, and no approver has accepted that. ${withheld[0]?.why}`;
    throw new AppError("conflict", "losses_not_accepted", message, { notes: withheld });
  }
  return { fileName, digest: bundle.digest, zip: await zipOfBundle(ctx.hub, bundle) };
}
