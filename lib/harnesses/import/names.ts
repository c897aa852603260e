// What the packages of an upload are called.

import { baseName, foldersAbove } from "@/lib/core/files/file-set";
import { distinctSlug, firstSlug, NamePool, slugify } from "@/lib/core/text/slug";
import type { Candidate } from "./detect";
import type { ReadPackage } from "./read-package";

/** An upload's name that does not tell it from another. */
const GENERIC = /^(skill|upload|archive|package|untitled|download)( ?\(?\d+\)?)?$/i;
const TITLE_WORDS = 5;

/** Where a package lies in its upload. No other package of the upload has the same. */
export const placeOf = ({ root, variant }: Pick<Candidate, "root" | "variant">) =>
  `${root || "."}${variant ? `#${variant}` : ""}`;

function declaredIn({ main }: ReadPackage): { name?: string; title?: string } {
  const [manifest] = main.manifests;
  const lone = main.model.components.find((each) => each.kind === "skill" && each.folder === "");
  const written = lone && main.originals.get(lone.source)?.node.at("name").value;
  const name =
    manifest?.at("name").text ??
    manifest?.at("metadata", "name").text ??
    (written ? String(written) : undefined);
  return { name, title: lone && main.model.metadata.description?.split(/\s+/, TITLE_WORDS).join(" ") };
}

export class PackageNames {
  readonly #pool = new NamePool();

  /** `kept` has the names that some places had before. No other place gets one of those. */
  constructor(
    private readonly uploadName = "",
    private readonly kept: ReadonlyMap<string, string> = new Map(),
  ) {
    for (const name of kept.values()) this.#pool.take(name);
  }

  /** Without `read`, a guess at what it will be. */
  preferred(candidate: Candidate, read?: ReadPackage): string {
    const { name, title = "" } = read ? declaredIn(read) : {};
    const own = [candidate.listedAs, name, baseName(candidate.root)];
    const inOtherScript = distinctSlug(own.find((each) => each && distinctSlug(each)) ?? "");
    const upload = inOtherScript && GENERIC.test(this.uploadName) ? "" : this.uploadName;
    const found = firstSlug([...own, upload]) || inOtherScript || distinctSlug(upload) || distinctSlug(title);
    return this.kept.get(placeOf(candidate)) ?? (found || "package");
  }

  take(candidate: Candidate, read: ReadPackage): string {
    const name = this.preferred(candidate, read);
    if (this.kept.has(placeOf(candidate))) return name;
    if (!this.#pool.has(name)) return this.#pool.take(name);
    // A folder's name tells two namesakes apart better than a number, and stays the same when a third arrives.
    const isFile = candidate.taken.some(({ path }) => path === candidate.root);
    const folders = [...(isFile ? [] : [candidate.root]), ...foldersAbove(candidate.root)].map((folder) =>
      distinctSlug(baseName(folder)),
    );
    const prefix = folders.find((folder) => folder !== "" && folder !== name && folder !== "skills");
    return this.#pool.take(prefix ? slugify(`${prefix}-${name}`) : name);
  }
}
