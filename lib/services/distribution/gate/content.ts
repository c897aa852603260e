// How serving code reads files. It takes no digest, so it can read nothing that the gate has not passed.

import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import { bundles } from "@/db/schema/packages";
import type { TreeFile } from "@/lib/core/files/tree";
import { listTrees, loadTree, zipOfTree } from "@/lib/services/packages/content/trees";
import { ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import type { DeliverableBundle } from "./index";

export function loadBundle(hub: Hub, bundle: DeliverableBundle): Promise<TreeFile[]> {
  return loadTree(hub, bundle.digest);
}

/** The paths, modes and hashes of each bundle's files, by its digest. */
export function listBundles(hub: Hub, passed: readonly DeliverableBundle[]) {
  return listTrees(hub.db, [...new Set(passed.map(({ digest }) => digest))]);
}

/** Should an upgrade pack the same files differently, the checksum that catalogs publish follows. */
export async function zipOfBundle(hub: Hub, bundle: DeliverableBundle): Promise<Uint8Array> {
  const zip = await zipOfTree(hub, bundle.digest);
  const zipSha256 = createHash("sha256").update(zip).digest("hex");
  if (zipSha256 !== bundle.zipSha256) {
    await inTransaction(ownContext(hub), async (tx) => {
      await tx.update(bundles).set({ zipSha256 }).where(eq(bundles.digest, bundle.digest));
      await tx.record("bundle.repacked", null);
    });
  }
  return zip;
}
