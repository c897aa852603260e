import { SOURCE } from "@/lib/api/calls/packages";
import { chooseForm } from "../packages/bundles/targets";
import { zipOfTree } from "../packages/content/trees";
import { findReadableVersion, findVersion, type VersionRef } from "../packages/find";
import type { Context } from "../platform/context";
import { requireBundle } from "./gate";
import { zipOfBundle } from "./gate/content";

export async function downloadBundle(ctx: Context, ref: VersionRef, target: string, raw: unknown = {}) {
  const fileName = `${ref.name}-${ref.version}-${target}.zip`;
  if (target === SOURCE) {
    const { version } = await findReadableVersion(ctx.hub.db, ctx.actor, ref);
    return { fileName, digest: version.digest, zip: await zipOfTree(ctx.hub, version.digest) };
  }

  const { pkg, version } = await findVersion(ctx.hub.db, ctx.actor, ref, "version.read");
  const bundle = await requireBundle(ctx.hub, { pkg, version, target }, chooseForm(target, raw));
  return { fileName, digest: bundle.digest, zip: await zipOfBundle(ctx.hub, bundle) };
}
