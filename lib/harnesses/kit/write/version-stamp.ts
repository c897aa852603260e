import { type TreeEntry, type TreeFile, treeDigest } from "@/lib/core/files/tree";

/** The manifest as `<version>+<hash>`. Harnesses update only when that string changes, so it follows the content. */
export function stampedManifest(
  files: readonly TreeEntry[],
  version: string,
  manifest: (version: string) => TreeFile,
): TreeFile {
  const base = version.replace(/\+.*/s, "");
  const hash = treeDigest([...files, manifest(base)]).replace("sha256:", "");
  return manifest(`${base}+${hash.slice(0, 8)}`);
}
