import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import { bundles } from "@/db/schema/packages";
import type { Bundle } from "@/lib/services/packages/bundles/render";
import { loadTree } from "@/lib/services/packages/content/trees";
import { commitChange } from "@/lib/services/platform/changes";
import type { Hub } from "@/lib/services/platform/hub";

export async function zipOfTree(hub: Hub, digest: string): Promise<Uint8Array> {
  return hub.runTask("writeZip", { files: await loadTree(hub, digest) });
}

/** Should an upgrade pack the same files differently, the checksum that catalogs publish follows. */
export async function zipOfBundle(
  hub: Hub,
  bundle: Pick<Bundle, "digest" | "zipSha256">,
): Promise<Uint8Array> {
  const zip = await zipOfTree(hub, bundle.digest);
  const zipSha256 = createHash("sha256").update(zip).digest("hex");
  if (zipSha256 !== bundle.zipSha256) {
    await commitChange(hub, (tx) =>
      tx.update(bundles).set({ zipSha256 }).where(eq(bundles.digest, bundle.digest)),
    );
  }
  return zip;
}
