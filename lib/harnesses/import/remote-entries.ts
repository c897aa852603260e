import { FileSet } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { uniqueBy } from "@/lib/core/lists";
import type { RemoteEntry } from "@/lib/core/publishing/git-sources";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { clip } from "@/lib/core/text/strings";
import type { ConfigNode } from "../kit/read/config-node";
import { catalogsIn, localSource, withoutCredentials } from "./catalogs";

/** `owner/repo` means GitHub, and the big hosts serve over HTTPS what they serve over SSH. */
function gitUrlOf(address: string): string {
  if (/^[\w-]+\/[\w.-]+$/.test(address)) return `https://github.com/${address}`;
  return withoutCredentials(address.replace(/^git@([^:/]+):/, "https://$1/"));
}

function entryOf(node: ConfigNode): RemoteEntry {
  const source = node.at("source");
  const address = source.text ?? source.at("repo").text ?? source.at("url").text;
  const isGit = address && !/\.(zip|tgz|tar\.gz)$/i.test(address);
  return withoutUndefined({
    name: clip(node.at("name").text ?? "", 100),
    description: clip(node.at("description").text ?? "", 300) || undefined,
    url: isGit ? gitUrlOf(address) : undefined,
    ref: source.at("sha").text ?? source.at("ref").text,
    path: source.at("path").text,
  });
}

/** The entries of every marketplace in these files that point elsewhere, each name once. */
export function findRemoteEntries(files: readonly TreeFile[], limits: Limits): RemoteEntry[] {
  const remote = [...catalogsIn(new FileSet(files), limits)]
    .flatMap(({ reader, path }) => reader.config(path)?.at("plugins").items() ?? [])
    .filter((node) => localSource(node.at("source")) === undefined)
    .map(entryOf);
  return uniqueBy(remote, ({ name }) => name).filter(({ name }) => name);
}
