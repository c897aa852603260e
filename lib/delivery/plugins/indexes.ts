import { comparePaths } from "@/lib/core/files/tree";
import { pluginToolsFor, ZIP_MARKETPLACE } from "@/lib/harnesses";
import { EVERY_TARGET } from "@/lib/services/distribution/pulls/tally";
import { labelOf } from "@/lib/services/platform/labels";
import { mapUnknown, readingOnce, resolvedOf } from "../catalog";
import { BASE_URL, linkedIndex } from "../linked-index";
import { notServed, type Reply, type Visit } from "../request";
import type { ZipFacts } from "../zips";
import { headingOf, PLUGIN_TARGETS, pluginsOf, type ServedPlugin, servedVersionOf } from "./listing";
import { pluginZipFacts, storedZipFacts, zipPath } from "./zips";

const pluginIndexOf = linkedIndex(async (catalog) => {
  const shelves = new Map<string, ReadonlyMap<string, ServedPlugin>>();
  for (const target of PLUGIN_TARGETS) shelves.set(target, await pluginsOf(catalog, target));

  const plugins = (await resolvedOf(catalog)).flatMap(({ pkg, version }) => {
    if (!version) return [];
    const deliverables = [...shelves.values()].flatMap((shelf) => shelf.get(labelOf(pkg))?.deliverable ?? []);
    // A target that keeps an earlier version must not be listed under this one's number.
    return {
      pkg,
      version,
      bundles: deliverables
        .filter((deliverable) => deliverable.version.id === version.id)
        .map(({ bundle }) => bundle),
    };
  });
  plugins.sort((a, b) => comparePaths(labelOf(a.pkg), labelOf(b.pkg)));

  return {
    plugins: plugins.map(({ pkg, version, bundles }) => ({
      team: pkg.team,
      name: pkg.name,
      description: pkg.description,
      deprecation: pkg.deprecation,
      version: version.version,
      digest: version.digest,
      bundles: Object.fromEntries(
        bundles.map(({ target, digest, zipSha256 }) => [
          target,
          { url: `${BASE_URL}/${zipPath(pkg, digest)}`, sha256: zipSha256, digest },
        ]),
      ),
    })),
  };
});

function zipListing({ name, description, pkg }: ServedPlugin, version: string, { digest, sha256 }: ZipFacts) {
  return { name, description, version, sha256, url: `${BASE_URL}/${zipPath(pkg, digest)}` };
}

const zipMarketplaceOf = linkedIndex(async (catalog) => {
  const { target, document } = ZIP_MARKETPLACE;
  const tools = pluginToolsFor(target);
  if (!tools) throw notServed("this marketplace");
  const known = (plugin: ServedPlugin) => {
    const version = catalog.stores.servedVersions.peek(plugin.source.key);
    const facts = storedZipFacts(plugin);
    return version === undefined || !facts ? undefined : zipListing(plugin, version, facts);
  };
  const describe = async (served: ServedPlugin) => {
    const plugin = { ...served, source: readingOnce(served.source) };
    const facts = await pluginZipFacts(catalog, plugin);
    return zipListing(plugin, await servedVersionOf(catalog, tools, plugin.source), facts);
  };
  const plugins = await mapUnknown([...(await pluginsOf(catalog, target)).values()], known, describe);
  return document({ ...headingOf(catalog), plugins });
});

export async function pluginIndex(visit: Visit): Promise<Reply> {
  return { body: await pluginIndexOf(visit), scope: EVERY_TARGET };
}

export async function zipMarketplace(visit: Visit): Promise<Reply> {
  return { body: await zipMarketplaceOf(visit), scope: ZIP_MARKETPLACE.target };
}
