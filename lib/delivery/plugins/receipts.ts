import { treeDigest } from "@/lib/core/files/tree";
import { readersMaySee } from "@/lib/services/distribution/find-collection";
import { labelOf } from "@/lib/services/platform/labels";
import { signerOf } from "@/lib/services/platform/signing-keys";
import { recallsOf, receiptsOf } from "@/lib/services/review/receipts/read";
import { jsonBody } from "../body";
import type { Catalog } from "../catalog";
import { type DeliveryRequest, notServed, type Reply } from "../request";
import { pluginsOf, type ServedPlugin } from "./listing";

/** A served plugin is not the approved tree itself, so a second statement says that it was made from that. */
async function proofOf({ hub }: Catalog, target: string, { pkg, content, deliverable }: ServedPlugin) {
  if (!deliverable) return null;
  const { version, bundle } = deliverable;
  const approval = (await receiptsOf(hub, version.id)).find(({ kind }) => kind === "approval");
  if (!approval) return null;
  const digest = content.key === bundle.digest ? bundle.digest : treeDigest(await content.files());
  const predicate = {
    hub: hub.config.url,
    name: labelOf(pkg),
    version: version.version,
    target,
    approvedDigest: approval.digest,
  };
  const { sign } = await signerOf(hub.db, hub.config);
  return { approval: approval.bundle, delivery: sign({ kind: "delivery", digest, predicate }) };
}

/** For a hub that follows this collection. */
export async function pluginReceipts({
  catalog,
  params: [target = "", name],
}: DeliveryRequest): Promise<Reply> {
  const plugin = [...(await pluginsOf(catalog, target)).values()].find((each) => each.name === name);
  if (!plugin) throw notServed("this plugin");
  // An emptied plugin stays listed after its package has been hidden from this collection's readers.
  const signed = await recallsOf(catalog.hub, plugin.pkg.id, (pkg) => readersMaySee(catalog.collection, pkg));
  const recalls = signed.map(({ bundle }) => bundle);
  return { body: await jsonBody({ served: await proofOf(catalog, target, plugin), recalls }) };
}
