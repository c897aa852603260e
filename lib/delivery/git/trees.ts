import { entryOf, type TreeEntry } from "@/lib/core/files/tree";
import type { GitObject } from "@/lib/git/objects";
import type { PlacedObject } from "@/lib/git/trees";
import { subtreesOf, treeOf } from "@/lib/git/trees";
import { type PackPart, packPartOf } from "@/lib/git/write-pack";
import type { Share } from "@/lib/harnesses";
import type { Catalog, Source } from "../catalog";
import type { ShareSource } from "../plugins/extension";

/** What one plugin adds to a repository. */
export type Piece = Source | ShareSource;

// An outline is enough to name a commit and count its objects. It is kept long after the packed bytes.

export interface TreeOutline {
  readonly treeId: string;
  readonly objectIds: readonly string[];
}

export interface ShareOutline {
  readonly share: Share<TreeEntry>;
  readonly placed: readonly PlacedObject[];
  readonly objectIds: readonly string[];
}

async function objectsOf(piece: Piece): Promise<readonly GitObject[]> {
  if ("files" in piece) return treeOf(await piece.files()).objects;
  const { files, folders } = await piece.share();
  return subtreesOf(files, folders).objects;
}

/** Give `objects` if they are at hand. */
export function packedOf({ stores }: Catalog, piece: Piece, objects?: readonly GitObject[]) {
  return stores.packParts.get(
    piece.key,
    async (): Promise<PackPart> => packPartOf(objects ?? (await objectsOf(piece))),
  );
}

export function outlineOf(catalog: Catalog, source: Source): TreeOutline | Promise<TreeOutline> {
  return catalog.stores.treeOutlines.get(source.key, async () => {
    const { id, objects } = treeOf(await source.files());
    return { treeId: id, objectIds: (await packedOf(catalog, source, objects)).ids };
  });
}

export function outlineOfShare(catalog: Catalog, source: ShareSource): ShareOutline | Promise<ShareOutline> {
  return catalog.stores.shareOutlines.get(source.key, async () => {
    const { files, folders, declared } = await source.share();
    const { placed, objects } = subtreesOf(files, folders);
    // A text cut from a file would keep the whole file alive, and a copy does not.
    const share = structuredClone({ files: files.map(entryOf), folders, declared });
    return { share, placed, objectIds: (await packedOf(catalog, source, objects)).ids };
  });
}
