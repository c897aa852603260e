import { comparePaths } from "@/lib/core/files/tree";
import { EMPTIED_PLUGIN } from "@/lib/core/publishing/git-sources";
import { findTarget, type PluginTools, pluginToolsFor, TARGETS } from "@/lib/harnesses";
import type { Deliverable } from "@/lib/services/distribution/catalog/deliverables";
import type { ListedName } from "@/lib/services/distribution/catalog/served";
import { loadBundle } from "@/lib/services/distribution/gate/content";
import { marketplaceNameOf } from "@/lib/services/identity/teams/collection-names";
import { servedNameOf } from "@/lib/services/packages/find";
import { presentNames } from "@/lib/services/packages/former-names";
import type { Hub } from "@/lib/services/platform/hub";
import { isSlug } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { ID_BYTES, kindIn } from "../cache/memory";
import {
  type Catalog,
  deliverablesOf,
  type LazyFiles,
  listedDescription,
  perCatalog,
  recordOffer,
} from "../catalog";
import { notServed } from "../request";

/** About what a plugin takes besides its deliverable. */
const PLUGIN_BYTES = 500;

export const PLUGIN_TARGETS = TARGETS.filter(({ forms }) => forms.includes("plugin")).map(({ id }) => id);

export interface ServedPlugin {
  readonly name: string;
  readonly description: string;
  readonly pkg: { readonly id: string; readonly team: string; readonly name: string };
  readonly content: LazyFiles;
  /** Absent for an emptied plugin. */
  readonly deliverable?: Deliverable;
}

/** Collections share a bundle's row, and with it this. */
const filesByBundle = new WeakMap<Deliverable["bundle"], LazyFiles>();

export function bundleFilesOf(hub: Hub, { bundle }: Deliverable): LazyFiles {
  const content = filesByBundle.get(bundle) ?? { key: bundle.digest, files: () => loadBundle(hub, bundle) };
  filesByBundle.set(bundle, content);
  return content;
}

export function bundleIdsOf(plugins: readonly ServedPlugin[]): string[] {
  return plugins.flatMap(({ deliverable }) => deliverable?.bundle.id ?? []);
}

function deliveredPlugin(
  hub: Hub,
  target: string,
  deliverable: Deliverable,
  tools?: PluginTools,
): ServedPlugin {
  const { name, pkg } = deliverable;
  const stored = bundleFilesOf(hub, deliverable);
  const plugin = { name, description: listedDescription(pkg), pkg, deliverable, content: stored };
  if (!tools || name === servedNameOf(pkg)) return plugin;
  const files = async () => tools.renamePlugin(await stored.files(), name);
  return { ...plugin, content: { key: `${stored.key} for ${target} as ${name}`, files } };
}

function emptiedPlugin(target: string, { name, pkg }: ListedName, tools: PluginTools): ServedPlugin {
  const files = async () => tools.emptiedPlugin({ name, ...EMPTIED_PLUGIN });
  return {
    name,
    description: EMPTIED_PLUGIN.description,
    pkg,
    content: { key: `empty for ${target} as ${name}`, files },
  };
}

/** One target's plugins by `team/name`, in the order of their served names, with the withdrawn ones emptied. */
export const pluginsOf = perCatalog(
  "answers",
  async (catalog, target: string): Promise<ReadonlyMap<string, ServedPlugin>> => {
    if (!findTarget(target)?.forms.includes("plugin")) throw notServed("plugins for this target");
    const { hub } = catalog;
    const { deliverables } = await deliverablesOf(catalog, target);
    const withdrawn = await recordOffer(
      catalog,
      { target, kind: "plugin" },
      new Map(deliverables.map(({ name, bundle }) => [name, bundle.id])),
    );
    const tools = pluginToolsFor(target);
    const plugins = [
      ...deliverables.map((deliverable) => deliveredPlugin(hub, target, deliverable, tools)),
      ...(tools ? withdrawn.map((listed) => emptiedPlugin(target, listed, tools)) : []),
    ];
    plugins.sort((a, b) => comparePaths(a.name, b.name));
    return new Map(plugins.map((plugin) => [labelOf(plugin.pkg), plugin]));
  },
  (plugins) => plugins.size * PLUGIN_BYTES,
);

/** The plugin that an address names. The package may have been renamed or moved since. */
export async function pluginAt(
  catalog: Catalog,
  target: string,
  label: string,
): Promise<ServedPlugin | undefined> {
  const plugins = await pluginsOf(catalog, target);
  const [team = "", name = ""] = label.split("/");
  if (plugins.has(label) || !isSlug(team) || !isSlug(name)) return plugins.get(label);
  const presentNameOf = await presentNames(catalog.hub.db, [{ team, name }]);
  return plugins.get(labelOf(presentNameOf({ team, name })));
}

export const SERVED_VERSIONS = kindIn<string>("hashes", () => ID_BYTES);

/** The version string in the plugin's manifest, which changes whenever its bytes do. */
export function servedVersionOf({ caches }: Catalog, tools: PluginTools, content: LazyFiles) {
  return caches.memory.get(SERVED_VERSIONS, content.key, async () =>
    tools.servedVersion(await content.files()),
  );
}

/** What a marketplace or an extension says of itself. */
export function headingOf({ collection }: Catalog) {
  return {
    name: marketplaceNameOf(collection),
    owner: collection.team,
    description: collection.description || `The collection ${labelOf(collection)} on Skillcrib`,
  };
}

/** By a plugin's served name, those of the others among these that it needs. */
export function dependenciesAmong(plugins: readonly ServedPlugin[]): Map<string, string[]> {
  const nameOf = new Map(plugins.map(({ pkg, name, deliverable }) => [pkg.id, deliverable && name]));
  const dependencies = new Map<string, string[]>();
  for (const { name, deliverable } of plugins) {
    const names = deliverable?.needs?.flatMap((id) => nameOf.get(id) ?? []);
    if (names?.length) dependencies.set(name, [...new Set(names)]);
  }
  return dependencies;
}
