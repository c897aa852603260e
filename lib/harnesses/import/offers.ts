// Says which packages of an upload are probably not meant to be published, and why.

import { baseName } from "@/lib/core/files/file-set";
import { treeDigest } from "@/lib/core/files/tree";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import type { Offer } from "@/lib/core/publishing/offers";
import type { Candidate } from "./detect";
import type { LooseCandidate } from "./loose-packages";
import { isEmpty } from "./package-findings";
import type { ReadPackage } from "./read-package";
import { isSample } from "./repository-folders";

export interface Named<C extends Candidate = Candidate> {
  readonly name: string;
  readonly candidate: C;
  readonly read: ReadPackage;
}

const isHidden = ({ candidate }: Named) => /(^|\/)\.[^/]+\//.test(`${candidate.root}/`);
const isSettings = (each: Named) =>
  (each.read.main.layoutKind !== "plugin" && !each.read.main.isLoose) || isHidden(each);
const isTemplate = ({ candidate, read }: Named) =>
  (!candidate.marketplace && isSample(`${candidate.root}/`)) ||
  read.findings.some(({ code }) => code === "template_text");

/** Entries of a marketplace that differ in nothing but their names and descriptions share this. */
function sameness({ candidate: { root, files }, read }: Named): string {
  const components = read.main.model.components.map(({ kind, source }) => `${kind} ${source.path}`);
  return JSON.stringify([
    root,
    treeDigest(files.filter(({ path }) => path !== ENTRY_FILE)),
    components,
    read.main.model.native.map(({ name }) => name),
  ]);
}

const unmeant = (kind: Offer["kind"], why: string, of?: string): Offer => ({
  kind,
  why,
  of,
  byDefault: true,
  suggested: false,
});

/** Gives each package's offer, if it has one. `all` is everything in the upload, loose packages included. */
export function offersAmong(all: readonly Named[], hasLoose: boolean): (each: Named) => Offer | undefined {
  const publishesOthers = hasLoose || all.some((each) => !isSettings(each));
  const firstOf = new Map<string, Named>();
  const isNamedAfterFolder = ({ name, candidate }: Named) => Number(name === baseName(candidate.root));
  for (const each of all
    .filter(({ candidate }) => candidate.variant && candidate.marketplace)
    .toSorted((a, b) => isNamedAfterFolder(b) - isNamedAfterFolder(a)))
    if (!firstOf.has(sameness(each))) firstOf.set(sameness(each), each);

  return (each) => {
    const { main, findings } = each.read;
    const original = each.candidate.variant && firstOf.get(sameness(each));
    if (original && original !== each)
      return unmeant("alias", `The marketplace lists the same files as ${original.name}.`, original.name);
    if (isEmpty(main.model, main.manifests)) {
      return findings.some(({ code }) => code === "missing_path")
        ? unmeant("incomplete", "Its manifest names parts that are not in its folder.")
        : unmeant("empty", "It holds nothing that a harness would load.");
    }
    if (publishesOthers && isSettings(each))
      return unmeant("contributors", "These are the repository's settings for people who work on it.");
    // Someone who uploads only a template means it.
    return all.length > 1 && isTemplate(each)
      ? unmeant("template", "It looks like a template, an example or test data.")
      : undefined;
  };
}

/** `isInPackage`: its files are also in a package, which does not load them. */
export function looseOffer(
  each: Named<LooseCandidate>,
  { folderName, isInPackage }: { folderName?: string; isInPackage: boolean },
): Offer {
  const { variant, parts } = each.candidate;
  const place = isInPackage ? "in a package that does not load" : "outside any package";
  const offer = variant
    ? ({ kind: "folder", why: `All ${parts.length} components of a folder, as one package.` } as const)
    : ({ kind: "single", why: `It lies ${place}${isInPackage ? " it" : ""}.`, of: folderName } as const);
  return {
    ...offer,
    byDefault: false,
    suggested: !folderName && !isInPackage && !isTemplate(each) && !isHidden(each),
  };
}
