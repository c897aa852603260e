import { makeFile } from "@/lib/core/files/tree";
import { ADVERTISEMENT_TYPE } from "@/lib/git/packets";
import { commitOf, type GitTree, treeOf } from "@/lib/git/trees";
import { type PackPart, packPartOf } from "@/lib/git/write-pack";
import { type Extension, extensionFor, type Marketplace, marketplaceFor } from "@/lib/harnesses";
import { pluginScope } from "@/lib/services/distribution/pulls/tally";
import { labelOf } from "@/lib/services/platform/labels";
import { type Body, bodyOf } from "../body";
import type { TreeOutline } from "../caches";
import { type Catalog, deliverablesOf, type LazyFiles, mapCached, perCatalog, readingOnce } from "../catalog";
import { type LazyPluginPart, pluginPartsOf } from "../plugins/extension";
import { bundleIdsOf, headingOf, pluginsOf, type ServedPlugin, servedVersionOf } from "../plugins/listing";
import { notServed } from "../request";
import { advertisementOf } from "./protocol";
import { outlineOf, outlineOfPluginPart, type PluginContent } from "./trees";

/** Git on Windows would otherwise rewrite the line ends of approved scripts. */
const ATTRIBUTES = makeFile(".gitattributes", "* -text\n");

/** About what one plugin's content takes, with its bundle's id. */
const CONTENT_BYTES = 500;

/** One commit on one branch. */
export interface Repository {
  readonly head: string;
  readonly advertisement: Body;
  readonly objectCount: number;
  /** The commit, and the objects that are in no plugin's content. */
  readonly top: PackPart;
  readonly contents: readonly PluginContent[];
  readonly bundleIds: readonly string[];
  readonly scope: string;
}

function sizeOf({ top, contents }: Repository): number {
  return top.bytes.buffer.byteLength + (contents.length + 1) * CONTENT_BYTES;
}

type Outlined = { readonly content: PluginContent; readonly outline: Pick<TreeOutline, "objectIds"> };

async function committed(root: GitTree, outlined: readonly Outlined[]) {
  const commit = commitOf(root.id);
  const top = await packPartOf([commit, ...root.objects]);
  return {
    head: commit.id,
    advertisement: bodyOf(advertisementOf(commit.id), ADVERTISEMENT_TYPE),
    objectCount: new Set([...top.ids, ...outlined.flatMap(({ outline }) => outline.objectIds)]).size,
    top,
    contents: outlined.map(({ content }) => content),
  };
}

async function ofOnePlugin(catalog: Catalog, content: LazyFiles) {
  const outline = await outlineOf(catalog, content);
  return committed({ id: outline.treeId, objects: [] }, [{ content, outline }]);
}

/** Each plugin is a tree of its own, so after a change only that plugin and the catalog file are built. */
async function ofMarketplace(catalog: Catalog, marketplace: Marketplace, served: readonly ServedPlugin[]) {
  const placed = ({ name, description, content }: ServedPlugin, version: string, outline: TreeOutline) => {
    return { listed: { name, description, version, path: `plugins/${name}` }, content, outline };
  };
  const known = (plugin: ServedPlugin) => {
    const version = catalog.caches.servedVersions.peek(plugin.content.key);
    const outline = catalog.caches.treeOutlines.peek(plugin.content.key);
    return version === undefined || !outline ? undefined : placed(plugin, version, outline);
  };
  const folders = await mapCached(served, known, async (plugin) => {
    const held = readingOnce(plugin.content);
    return placed(plugin, await servedVersionOf(catalog, marketplace, held), await outlineOf(catalog, held));
  });
  const files = marketplace.catalog({ ...headingOf(catalog), plugins: folders.map(({ listed }) => listed) });
  const root = treeOf(
    [ATTRIBUTES, ...files],
    folders.map(({ listed, outline }) => ({ path: listed.path, mode: "40000", id: outline.treeId })),
  );
  return committed(root, folders);
}

/** Likewise, only the changed plugin's part and the common files are built. */
async function ofExtension(catalog: Catalog, target: string, extension: Extension) {
  const { deliverables } = await deliverablesOf(catalog, target);
  const known = (content: LazyPluginPart) => {
    const outline = catalog.caches.pluginPartOutlines.peek(content.key);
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
    outlined,
  );
}

async function ofCollection(catalog: Catalog, target: string, plugins: readonly ServedPlugin[]) {
  const marketplace = marketplaceFor(target);
  if (marketplace) return ofMarketplace(catalog, marketplace, plugins);
  const extension = extensionFor(target);
  if (!extension) throw notServed("a marketplace or an extension for this target");
  return ofExtension(catalog, target, extension);
}

const collectionRepository = perCatalog(async (catalog, target: string): Promise<Repository> => {
  const plugins = [...(await pluginsOf(catalog, target)).values()];
  return {
    ...(await ofCollection(catalog, target, plugins)),
    bundleIds: bundleIdsOf(plugins),
    scope: target,
  };
}, sizeOf);

const pluginRepository = perCatalog(async (catalog, target: string, label: string): Promise<Repository> => {
  const plugin = (await pluginsOf(catalog, target)).get(label);
  if (!plugin) throw notServed("this plugin");
  const counted = { bundleIds: bundleIdsOf([plugin]), scope: pluginScope(target, plugin.pkg.id) };
  return { ...(await ofOnePlugin(catalog, plugin.content)), ...counted };
}, sizeOf);

export function repositoryAt(
  catalog: Catalog,
  [target = "", team, name]: readonly string[],
): Promise<Repository> {
  return team && name
    ? pluginRepository(catalog, target, labelOf({ team, name }))
    : collectionRepository(catalog, target);
}
