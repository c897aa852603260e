import { treeDigest } from "@/lib/core/files/tree";
import { type Body, bodyOf, hashOf, ZIP_TYPE } from "./body";
import { kindIn, RECORD_BYTES } from "./cache/memory";
import type { Catalog, LazyFiles } from "./catalog";
import { contentOf } from "./content";

/** What an index says of a zip. It is kept long after the zip's bytes. */
export interface ZipFacts {
  /** The digest of the tree inside. */
  readonly digest: string;
  readonly sha256: string;
}

const ZIP_FACTS = kindIn<ZipFacts>("hashes", () => RECORD_BYTES);

export function zipOf({ hub, caches }: Catalog, content: LazyFiles): Body | Promise<Body> {
  const build = async () => bodyOf(await hub.runTask("writeZip", { files: await content.files() }), ZIP_TYPE);
  return contentOf(caches, `zip ${content.key}`, build, content.size ?? Number.POSITIVE_INFINITY);
}

export function zipFactsOf({ hub, caches }: Catalog, content: LazyFiles): ZipFacts | Promise<ZipFacts> {
  return caches.memory.get(ZIP_FACTS, content.key, async () => {
    const files = await content.files();
    return { digest: treeDigest(files), sha256: hashOf(await hub.runTask("writeZip", { files })) };
  });
}
