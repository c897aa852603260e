import { comparePaths } from "@/lib/core/files/tree";
import { pluginToolsFor, ZIP_MARKETPLACE } from "@/lib/harnesses";
import { EVERY_TARGET } from "@/lib/services/distribution/pulls/tally";
import { labelOf } from "@/lib/services/platform/labels";
import { mapCached, readingOnce, resolvedOf } from "../catalog";
import { BASE_URL, linkedIndex } from "../linked-index";
import { type DeliveryRequest, notServed, type Reply } from "../request";
import type { ZipFacts } from "../zips";
import {
  dependenciesAmong,
  headingOf,
  PLUGIN_TARGETS,
  pluginsOf,
  SERVED_VERSIONS,
  type ServedPlugin,
  servedVersionOf,
} from "./listing";
import { pluginZipFacts, storedZipFacts, zipPath } from "./zips";

const pluginIndexOf = linkedIndex(async (catalog) => {
  const listings = new Map<string, ReadonlyMap<string, ServedPlugin>>();
  for (const target of PLUGIN_TARGETS) listings.set(target, await pluginsOf(catalog, target));

  const plugins = (await resolvedOf(catalog)).flatMap(({ pkg, version }) => {
    if (!version) return [];
    const deliverables = [...listings.values()].flatMap(
      (listing) => listing.get(labelOf(pkg))?.deliverable ?? [],
    );
    return { pkg, version, deliverables };
  });
  plugins.sort((a, b) => comparePaths(labelOf(a.pkg), labelOf(b.pkg)));

  return {
    plugins: plugins.map(({ pkg, version, deliverables }) => ({
      team: pkg.team,
      name: pkg.name,
      description: pkg.description,
      deprecation: pkg.deprecation,
      version: version.version,
      digest: version.digest,
      bundles: Object.fromEntries(
        deliverables.map(({ bundle: { target, digest, zipSha256 }, version: own }) => [
          target,
          {
            url: `${BASE_URL}/${zipPath(pkg, digest)}`,
            sha256: zipSha256,
            digest,
            // Where the newest version is withheld from a target, this is an earlier one.
            version: own.version,
          },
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
    const version = catalog.caches.memory.peek(SERVED_VERSIONS, plugin.content.key);
    const facts = storedZipFacts(plugin);
    return version === undefined || !facts ? undefined : zipListing(plugin, version, facts);
  };
  const describe = async (served: ServedPlugin) => {
    const plugin = { ...served, content: readingOnce(served.content) };
    const facts = await pluginZipFacts(catalog, plugin);
    return zipListing(plugin, await servedVersionOf(catalog, tools, plugin.content), facts);
  };
  const served = [...(await pluginsOf(catalog, target)).values()];
  const plugins = await mapCached(served, known, describe);
  return document({ ...headingOf(catalog), plugins, dependencies: dependenciesAmong(served) });
});

export async function pluginIndex(request: DeliveryRequest): Promise<Reply> {
  return { body: await pluginIndexOf(request), scope: EVERY_TARGET };
}

export async function zipMarketplace(request: DeliveryRequest): Promise<Reply> {
  return { body: await zipMarketplaceOf(request), scope: ZIP_MARKETPLACE.target };
}
