import { entryOf } from "@/lib/core/files/tree";
import type { GitObject } from "@/lib/git/objects";
import { subtreesOf, treeOf } from "@/lib/git/trees";
import { type PackPart, packPartOf } from "@/lib/git/write-pack";
import type { PluginPartOutline, TreeOutline } from "../caches";
import type { Catalog, LazyFiles } from "../catalog";
import type { LazyPluginPart } from "../plugins/extension";

/** What one plugin adds to a repository. */
export type PluginContent = LazyFiles | LazyPluginPart;

async function objectsOf(content: PluginContent): Promise<readonly GitObject[]> {
  if ("files" in content) return treeOf(await content.files()).objects;
  const { files, folders } = await content.load();
  return subtreesOf(files, folders).objects;
}

/** Give `objects` if they are at hand. */
export function packedOf({ caches }: Catalog, content: PluginContent, objects?: readonly GitObject[]) {
  return caches.packParts.get(
    content.key,
    async (): Promise<PackPart> => packPartOf(objects ?? (await objectsOf(content))),
  );
}

export function outlineOf(catalog: Catalog, content: LazyFiles): TreeOutline | Promise<TreeOutline> {
  return catalog.caches.treeOutlines.get(content.key, async () => {
    const { id, objects } = treeOf(await content.files());
    return { treeId: id, objectIds: (await packedOf(catalog, content, objects)).ids };
  });
}

export function outlineOfPluginPart(
  catalog: Catalog,
  content: LazyPluginPart,
): PluginPartOutline | Promise<PluginPartOutline> {
  return catalog.caches.pluginPartOutlines.get(content.key, async () => {
    const { files, folders, declared } = await content.load();
    const { placed, objects } = subtreesOf(files, folders);
    // A text cut from a file would keep the whole file alive, and a copy does not.
    const part = structuredClone({ files: files.map(entryOf), folders, declared });
    return { part, placed, objectIds: (await packedOf(catalog, content, objects)).ids };
  });
}
