import pMap from "p-map";
import { makeFile } from "@/lib/core/files/tree";
import { ADVERTISEMENT_TYPE } from "@/lib/git/packets";
import { commitOf, type GitTree, treeOf } from "@/lib/git/trees";
import { type PackedObjects, type PackPart, packObjects, partInMemory } from "@/lib/git/write-pack";
import { type Extension, extensionFor, type Marketplace, marketplaceFor } from "@/lib/harnesses";
import { pluginScope } from "@/lib/services/distribution/pulls/tally";
import { labelOf } from "@/lib/services/platform/labels";
import { bodyOf } from "../body";
import { MAX_WAIT_MS } from "../cache/freshness";
import { bytesHeldBy, ID_BYTES, kindIn, RECORD_BYTES } from "../cache/memory";
import {
  type Catalog,
  deliverablesOf,
  keyIn,
  type LazyFiles,
  mapCached,
  READ_CONCURRENCY,
  readingOnce,
} from "../catalog";
import { type LazyPluginPart, pluginPartsOf } from "../plugins/extension";
import {
  bundleIdsOf,
  dependenciesAmong,
  headingOf,
  pluginAt,
  pluginsOf,
  SERVED_VERSIONS,
  type ServedPlugin,
  servedVersionOf,
} from "../plugins/listing";
import { notServed } from "../request";
import { storedPerCatalog } from "../stored-per-catalog";
import { advertisementOf } from "./protocol";
import {
  outlineOfPluginPart,
  PART_OUTLINES,
  type PluginContent,
  packPartOf,
  TREE_IDS,
  treeIdOf,
} from "./trees";

/** Git on Windows would otherwise rewrite the line ends of approved scripts. */
const ATTRIBUTES = makeFile(".gitattributes", "* -text\n");

/** How long a commit can still be fetched after it was replaced. Git may have its id from a replica that is behind. */
const GRACE_MS = MAX_WAIT_MS + 30_000;
const MAX_REPLACED = 8;

/** One commit on one branch. */
export interface Repository {
  readonly head: string;
  /** The commit, and the objects that are in no plugin's content. */
  readonly top: PackedObjects;
  readonly contents: readonly PluginContent[];
  readonly bundleIds: readonly string[];
  readonly scope: string;
}

function sizeOf({ top, contents }: Repository): number {
  return bytesHeldBy(top.bytes) + contents.length * ID_BYTES;
}

async function committed(root: GitTree, contents: readonly PluginContent[]) {
  const commit = commitOf(root.id);
  return { head: commit.id, top: await packObjects([commit, ...root.objects]), contents };
}

async function ofOnePlugin(catalog: Catalog, content: LazyFiles) {
  return committed({ id: await treeIdOf(catalog, content), objects: [] }, [content]);
}

/** Each plugin is a tree of its own, so after a change only that plugin and the catalog file are built. */
export async function marketplaceTree(
  catalog: Catalog,
  marketplace: Marketplace,
  served: readonly ServedPlugin[],
) {
  const placed = ({ name, description }: ServedPlugin, version: string, treeId: string) => {
    return { listed: { name, description, version, path: `plugins/${name}` }, treeId };
  };
  const known = (plugin: ServedPlugin) => {
    const version = catalog.caches.memory.peek(SERVED_VERSIONS, plugin.content.key);
    const treeId = catalog.caches.memory.peek(TREE_IDS, plugin.content.key);
    return version === undefined || !treeId ? undefined : placed(plugin, version, treeId);
  };
  const folders = await mapCached(served, known, async (plugin) => {
    const held = readingOnce(plugin.content);
    return placed(plugin, await servedVersionOf(catalog, marketplace, held), await treeIdOf(catalog, held));
  });
  const files = marketplace.catalog({
    ...headingOf(catalog),
    plugins: folders.map(({ listed }) => listed),
    dependencies: dependenciesAmong(served),
  });
  const root = treeOf(
    [ATTRIBUTES, ...files],
    folders.map(({ listed, treeId }) => ({ path: listed.path, mode: "40000", id: treeId })),
  );
  return { root, treeIds: folders.map(({ treeId }) => treeId) };
}

/** Likewise, only the changed plugin's part and the common files are built. */
async function ofExtension(catalog: Catalog, target: string, extension: Extension) {
  const { deliverables } = await deliverablesOf(catalog, target);
  const known = (content: LazyPluginPart) => {
    const outline = catalog.caches.memory.peek(PART_OUTLINES, content.key);
    return outline && { content, outline };
  };
  const outlined = await mapCached(
    await pluginPartsOf(catalog, target, extension, deliverables),
    known,
    async (content) => {
      return { content, outline: await outlineOfPluginPart(catalog, content) };
    },
  );
  const parts = outlined.map(({ outline }) => outline.part);
  const common = extension.commonFiles({ ...headingOf(catalog), parts });
  return committed(
    treeOf(
      common,
      outlined.flatMap(({ outline }) => outline.placed),
    ),
    outlined.map(({ content }) => content),
  );
}

async function ofCollection(catalog: Catalog, target: string, plugins: readonly ServedPlugin[]) {
  const marketplace = marketplaceFor(target);
  if (marketplace)
    return committed(
      (await marketplaceTree(catalog, marketplace, plugins)).root,
      plugins.map(({ content }) => content),
    );
  const extension = extensionFor(target);
  if (!extension) throw notServed("a marketplace or an extension for this target");
  return ofExtension(catalog, target, extension);
}

async function collectionRepository(catalog: Catalog, target: string): Promise<Repository> {
  const plugins = [...(await pluginsOf(catalog, target)).values()];
  return {
    ...(await ofCollection(catalog, target, plugins)),
    bundleIds: bundleIdsOf(plugins),
    scope: target,
  };
}

async function pluginRepository(catalog: Catalog, target: string, label: string): Promise<Repository> {
  const plugin = await pluginAt(catalog, target, label);
  if (!plugin) throw notServed("this plugin");
  const counted = { bundleIds: bundleIdsOf([plugin]), scope: pluginScope(target, plugin.pkg.id) };
  return { ...(await ofOnePlugin(catalog, plugin.content)), ...counted };
}

interface RecentCommit {
  readonly repository: Repository;
  readonly fetchableUntil: number;
}

/** The last commits at each address, the current one first. */
const RECENT = kindIn<readonly RecentCommit[]>("catalogs", (commits) =>
  commits.reduce((sum, { repository }) => sum + sizeOf(repository), 0),
);

function recentCommits(catalog: Catalog, params: readonly string[]): readonly RecentCommit[] {
  const commits = catalog.caches.memory.peek(RECENT, keyIn(catalog, params)) ?? [];
  return commits.filter(({ fetchableUntil }) => fetchableUntil > performance.now());
}

async function buildRepository(catalog: Catalog, params: readonly string[]): Promise<Repository> {
  const [target = "", team, name] = params;
  const repository = await (team && name
    ? pluginRepository(catalog, target, labelOf({ team, name }))
    : collectionRepository(catalog, target));
  const graceEnd = performance.now() + GRACE_MS;
  const replaced = recentCommits(catalog, params)
    .filter((commit) => commit.repository.head !== repository.head)
    .slice(0, MAX_REPLACED)
    .map((commit) => ({ ...commit, fetchableUntil: Math.min(commit.fetchableUntil, graceEnd) }));
  const current = { repository, fetchableUntil: Number.POSITIVE_INFINITY };
  catalog.caches.memory.put(RECENT, keyIn(catalog, params), [current, ...replaced]);
  return repository;
}

/** All that a harness needs to see that nothing has changed. It outlasts the repository in memory. */
export const refsAt = storedPerCatalog(
  async (catalog, ...params: string[]) => {
    const { head } = await buildRepository(catalog, params);
    // Copied, to let go of the rest of Node's shared buffer.
    return { head, advertisement: bodyOf(new Uint8Array(advertisementOf(head)), ADVERTISEMENT_TYPE) };
  },
  ({ advertisement }) => RECORD_BYTES + bytesHeldBy(advertisement.bytes),
);

/** A commit that is current, or was a moment ago. The caller checks that nothing in it is recalled. */
export function recentRepository(catalog: Catalog, params: readonly string[], head: string) {
  return recentCommits(catalog, params).find(({ repository }) => repository.head === head)?.repository;
}

/** The repository that a route's parameters name: a target, and for one plugin its team and name. */
export async function repositoryAt(catalog: Catalog, params: readonly string[]): Promise<Repository> {
  const { head } = await refsAt(catalog, ...params);
  return recentRepository(catalog, params, head) ?? buildRepository(catalog, params);
}

/** All of a repository's objects, ready for `packOf`. */
export async function partsOf({ caches }: Catalog, { top, contents }: Repository): Promise<PackPart[]> {
  const parts = await pMap(contents, (content) => packPartOf(caches, content), {
    concurrency: READ_CONCURRENCY,
  });
  return [partInMemory(top), ...parts];
}
