import { LIST_BUNDLE_HASHES } from "@/lib/api/calls/installs";
import type { ConfigEdit } from "@/lib/core/install/config-edits";
import { hashedEditOf } from "@/lib/core/install/edit-hashes";
import { INSTALL_FILE } from "@/lib/core/install/protocol";
import { decodeText } from "@/lib/core/text/strings";
import { listTrees } from "@/lib/services/packages/content/trees";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { findBundles } from "../gate/bundles";
import { releasesSeen } from "./lookup";

/**
 * The paths and hashes of bundles that were once delivered, and none of their content.
 * By these a clone finds what a teammate committed of a version that has since been revoked.
 */
export async function listBundleHashes(ctx: Context, raw: unknown) {
  const { form, bundles: pins } = parseInput(LIST_BUNDLE_HASHES.body, raw);
  const releaseOf = await releasesSeen(ctx, pins);
  const requests = pins.flatMap((pin) => {
    const version = releaseOf(pin);
    if (!version || version.state === "purged") return [];
    return { version, target: pin.target, pinnedBundle: pin.digest };
  });
  const { bundleOf } = await findBundles(ctx.hub, requests, { form });
  const known = requests.flatMap((request) => bundleOf(request)?.digest ?? []);
  const trees = await listTrees(ctx.hub.db, known);
  const items = [];
  for (const [digest, entries] of trees) {
    const install = entries.find(({ path }) => path === INSTALL_FILE);
    const edits: ConfigEdit[] = install
      ? JSON.parse(decodeText(await ctx.hub.blobs.get(install.sha256))).edits
      : [];
    items.push({ digest, files: entries, edits: edits.map(hashedEditOf) });
  }
  return { items };
}
