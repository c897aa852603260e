import { ZIP_MARKETPLACE } from "@/lib/harnesses";
import { targetsWithDigest } from "@/lib/services/distribution/catalog/deliverables";
import { zipOfBundle } from "@/lib/services/distribution/gate/content";
import type { PackageRef } from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { bodyOf, ZIP_TYPE } from "../body";
import { type Catalog, perCatalog } from "../catalog";
import { contentOf } from "../content";
import { type DeliveryRequest, notServed, type Reply } from "../request";
import { type ZipFacts, zipFactsOf, zipOf } from "../zips";
import { bundleIdsOf, PLUGIN_TARGETS, pluginAt, type ServedPlugin } from "./listing";

/** About what it takes to remember where a zip comes from. */
const FOUND_BYTES = 1500;

/** The digest goes without its `sha256:`, since clients name a file after it and Windows allows no colon. */
export function zipPath({ team, name }: PackageRef, digest: string): string {
  return `bundles/${team}/${name}/${digest.replace("sha256:", "")}.zip`;
}

/** Absent unless the plugin's files are those of its stored bundle. */
export function storedZipFacts({ content, deliverable }: ServedPlugin): ZipFacts | undefined {
  return content.key === deliverable?.bundle.digest
    ? { digest: content.key, sha256: deliverable.bundle.zipSha256 }
    : undefined;
}

export async function pluginZipFacts(catalog: Catalog, plugin: ServedPlugin): Promise<ZipFacts> {
  return storedZipFacts(plugin) ?? zipFactsOf(catalog, plugin.content);
}

/** It rejects for what is not served, so only real digests are remembered. */
const findZip = perCatalog(
  "answers",
  async (catalog, label: string, digest: string) => {
    const { hub, caches } = catalog;
    const rendered = await targetsWithDigest(hub, digest);
    const targets = PLUGIN_TARGETS.filter((target) => rendered.includes(target));
    const plugins = await Promise.all(targets.map((target) => pluginAt(catalog, target, label)));
    // Targets can share a rendering, and then nothing tells which of them the caller is.
    const deliverables = plugins.flatMap((plugin) => plugin?.deliverable ?? []);
    const bundle = deliverables.find((deliverable) => deliverable.bundle.digest === digest)?.bundle;
    if (bundle) {
      const build = async () => bodyOf(await zipOfBundle(hub, bundle), ZIP_TYPE);
      return { load: () => contentOf(caches, `zip ${digest}`, build), bundleIds: [bundle.id] };
    }

    const rewritten = await pluginAt(catalog, ZIP_MARKETPLACE.target, label);
    if (!rewritten || (await pluginZipFacts(catalog, rewritten)).digest !== digest)
      throw notServed("this bundle");
    return { load: () => zipOf(catalog, rewritten.content), bundleIds: bundleIdsOf([rewritten]) };
  },
  () => FOUND_BYTES,
);

export async function bundleZip({
  catalog,
  params: [team = "", name = "", written = ""],
}: DeliveryRequest): Promise<Reply> {
  const hex = /^(?:sha256(?::|%3[aA]))?([0-9a-f]{64})$/.exec(written)?.[1];
  if (!hex) throw notServed("this bundle");
  const { load, bundleIds } = await findZip(catalog, labelOf({ team, name }), `sha256:${hex}`);
  return { body: await load(), bundleIds };
}
