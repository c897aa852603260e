import { treeDigest } from "@/lib/core/files/tree";
import { type Body, bodyOf, ZIP_TYPE } from "./body";
import { type Catalog, readingOnce, type Source } from "./catalog";

/** What an index says of a zip. It is kept long after the zip's bytes. */
export interface ZipFacts {
  /** The digest of the tree inside. */
  readonly digest: string;
  readonly sha256: string;
}

export function zipOf({ hub, stores }: Catalog, source: Source): Body | Promise<Body> {
  return stores.content.get(`zip ${source.key}`, async () =>
    bodyOf(await hub.runTask("writeZip", { files: await source.files() }), ZIP_TYPE),
  );
}

export function zipFactsOf(catalog: Catalog, source: Source): ZipFacts | Promise<ZipFacts> {
  return catalog.stores.zipFacts.get(source.key, async () => {
    const held = readingOnce(source);
    const { sha256 } = await zipOf(catalog, held);
    return { digest: treeDigest(await held.files()), sha256 };
  });
}
