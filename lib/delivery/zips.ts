import { treeDigest } from "@/lib/core/files/tree";
import { type Body, bodyOf, ZIP_TYPE } from "./body";
import type { ZipFacts } from "./caches";
import { type Catalog, type LazyFiles, readingOnce } from "./catalog";

export function zipOf({ hub, caches }: Catalog, content: LazyFiles): Body | Promise<Body> {
  return caches.content.get(`zip ${content.key}`, async () =>
    bodyOf(await hub.runTask("writeZip", { files: await content.files() }), ZIP_TYPE),
  );
}

export function zipFactsOf(catalog: Catalog, content: LazyFiles): ZipFacts | Promise<ZipFacts> {
  return catalog.caches.zipFacts.get(content.key, async () => {
    const held = readingOnce(content);
    const { sha256 } = await zipOf(catalog, held);
    return { digest: treeDigest(await held.files()), sha256 };
  });
}
