import { entryOf, type TreeEntry } from "@/lib/core/files/tree";
import type { GitObject } from "@/lib/git/objects";
import { type PlacedObject, subtreesOf, treeOf } from "@/lib/git/trees";
import { type PackPart, packObjects } from "@/lib/git/write-pack";
import type { PluginPart } from "@/lib/harnesses";
import type { Caches } from "../cache";
import { bytesOfData, ID_BYTES, kindIn, RECORD_BYTES } from "../cache/memory";
import type { Catalog, LazyFiles } from "../catalog";
import type { LazyPluginPart } from "../plugins/extension";

/** What one plugin adds to a repository. */
export type PluginContent = LazyFiles | LazyPluginPart;

export interface PluginPartOutline {
  readonly part: PluginPart<TreeEntry>;
  readonly placed: readonly PlacedObject[];
}

// Naming a commit takes only the ids of its trees. The objects are packed when somebody first clones them.
export const TREE_IDS = kindIn<string>("hashes", () => ID_BYTES);
export const PART_OUTLINES = kindIn<PluginPartOutline>("packages", bytesOfData);
const PACK_PARTS = kindIn<PackPart>("packages", ({ ids }) => RECORD_BYTES + ids.length * ID_BYTES);

async function objectsOf(content: PluginContent): Promise<readonly GitObject[]> {
  if ("files" in content) return treeOf(await content.files()).objects;
  const { files, folders } = await content.load();
  return subtreesOf(files, folders).objects;
}

const packing = (content: PluginContent) => async () => (await packObjects(await objectsOf(content))).bytes;

/** Every collection that holds the plugin streams the same file. */
export function packPartOf({ memory, disk }: Caches, content: PluginContent): PackPart | Promise<PackPart> {
  return memory.get(PACK_PARTS, content.key, async () => {
    const { ids, ends, bytes } = await packObjects(await objectsOf(content));
    const { read } = await disk.keep(`pack ${content.key}`, bytes, packing(content));
    return { ids, ends, read };
  });
}

export function treeIdOf({ caches }: Catalog, content: LazyFiles): string | Promise<string> {
  return caches.memory.get(TREE_IDS, content.key, async () => treeOf(await content.files()).id);
}

export function outlineOfPluginPart(
  { caches }: Catalog,
  content: LazyPluginPart,
): PluginPartOutline | Promise<PluginPartOutline> {
  return caches.memory.get(PART_OUTLINES, content.key, async () => {
    const { files, folders, declared } = await content.load();
    // A text cut from a file would keep the whole file alive, and a copy does not.
    const part = structuredClone({ files: files.map(entryOf), folders, declared });
    return { part, placed: subtreesOf(files, folders).placed };
  });
}
