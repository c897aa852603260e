import type { PackageReport, Report } from "@/lib/core/analysis/report";
import { type AppError, isAppError, unlessRefused } from "@/lib/core/errors";
import { baseName, FileSet, foldersAbove, isWithinAny, joinPath, parentOf } from "@/lib/core/files/file-set";
import {
  comparePaths,
  makeFile,
  type Skipped,
  sortByPath,
  type TreeFile,
  treeDigest,
} from "@/lib/core/files/tree";
import { skippedIn, type Upload } from "@/lib/core/files/upload";
import type { Limits } from "@/lib/core/limits";
import type { Model } from "@/lib/core/model/schema";
import type { Offer } from "@/lib/core/publishing/offers";
import { counted } from "@/lib/core/text/counted";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { analysePackage } from "./analyse";
import { readChecked } from "./import/check-candidate";
import { type Candidate, copyCounter, findPackages, wrappers } from "./import/detect";
import { type LooseCandidate, loosePackages } from "./import/loose-packages";
import { type LoosePart, recognise } from "./import/loose-parts";
import { PackageNames, placeOf } from "./import/names";
import { looseOffer, type Named, offersAmong } from "./import/offers";
import { noPackages } from "./import/open-package";
import { unloadedFiles } from "./import/package-findings";
import { completed, repositoryFiles, without } from "./import/tidy";

export type AnalysedPackage = PackageReport & {
  /** Its root, and more where several packages share that. */
  readonly place: string;
  readonly files: TreeFile[];
  readonly model: Model;
  /** The name of the marketplace that lists it, or else the repository that its manifest names. */
  readonly origin?: string;
};

/** A package that an earlier reading of the same repository found. */
export interface KnownPackage {
  readonly name: string;
  readonly root: string;
  /** Absent where the first release recorded it. */
  readonly place?: string;
  /** It was already missing from that reading, so a namesake is not the same package in a new folder. */
  readonly isGone?: boolean;
}

export interface AnalyseOptions {
  /** Also find the packages that are only offered. They come after the others, whose names and digests stay. */
  readonly offers?: boolean;
  /** Give plugins the parts that they name elsewhere, and leave out a repository's tests and docs. */
  readonly tidy?: boolean;
  readonly known?: readonly KnownPackage[];
  onProgress?(done: number, total: number): void;
}

/** By place. A package whose folder has just vanished keeps no name, so that it can go on in another. */
function namesToKeep(
  known: readonly KnownPackage[],
  places: ReadonlySet<string>,
  tree: FileSet,
): Map<string, string> {
  const kept = new Map<string, string>();
  for (const { name, root, place, isGone } of known) {
    const at = place ?? [`${root}#${name}`, root].find((each) => places.has(each)) ?? root;
    const isThere = places.has(at) || (place !== undefined && tree.has(root));
    if (isThere || isGone) kept.set(kept.has(at) ? `${at} ${name}` : at, name);
  }
  return kept;
}

/** Lists what is in no package, a whole folder at a time where none of it is used. */
function leftovers(upload: Upload, used: ReadonlySet<string>, loose: readonly LoosePart[]): Skipped[] {
  const busy = new Set([...used].flatMap(foldersAbove));
  const listedAs = (path: string) =>
    foldersAbove(path).findLast((folder) => folder !== "" && !busy.has(folder)) ?? path;
  const unused = upload.files.map((file) => file.path).filter((path) => !used.has(path));
  const holdsLoose = new Set(loose.map(({ path }) => listedAs(path)));
  const reasonFor = (path: string) => {
    if (holdsLoose.has(path)) return `Components outside any package. ${HOW_TO_TAKE_LOOSE}`;
    return baseName(path) === "marketplace.json" || /^\.[\w-]+-plugin$/.test(baseName(path))
      ? "A marketplace's own catalog, which is not part of any plugin."
      : "Not part of any skill, plugin or harness folder.";
  };
  return Array.from(new Set(unused.map(listedAs)), (path) => ({ path, reason: reasonFor(path) }));
}

const HOW_TO_TAKE_LOOSE =
  'To publish them, use the Publish page, "--select suggested" or "select=suggested".';

/** Reads an upload's candidates one by one, and keeps account of every file. */
class UploadReader {
  readonly skipped: Skipped[] = [];
  readonly refusals: AppError[] = [];
  /** The paths that are in a package, or in `skipped`. */
  readonly accounted = new Set<string>();
  readonly tree: FileSet;
  readonly candidates: readonly Candidate[];
  readonly names: PackageNames;
  /** An empty file stands in for each unusable one, to learn which package it would be in. */
  readonly #standIns: ReadonlyMap<TreeFile, AppError>;

  constructor(
    readonly upload: Upload,
    readonly limits: Limits,
    known: readonly KnownPackage[],
  ) {
    this.tree = new FileSet(upload.files);
    this.#standIns = new Map(upload.unusable?.map(({ path, error }) => [makeFile(path, ""), error]));
    const found = findPackages([...upload.files, ...this.#standIns.keys()], limits, this.skipped);
    this.candidates = found.toSorted((a, b) => comparePaths(a.root, b.root));
    for (const { path } of this.skipped) this.accounted.add(path);
    this.names = new PackageNames(upload.name, namesToKeep(known, new Set(found.map(placeOf)), this.tree));
  }

  /** Nothing, if the package is refused. */
  open<C extends Candidate>(candidate: C): Named<C>[] {
    const { root, taken } = candidate;
    for (const { path } of taken) this.accounted.add(path);
    try {
      const [unusable] = taken.flatMap((file) => this.#standIns.get(file) ?? []);
      if (unusable) throw unusable;
      // Under the name that it most likely keeps, so that it need not be read again.
      const read = readChecked(candidate, this.names.preferred(candidate), this.limits);
      return [{ candidate, read, name: this.names.take(candidate, read) }];
    } catch (error) {
      if (!isAppError(error)) throw error;
      this.refusals.push(error);
      const ownsFolder = root !== "" && taken.length >= this.tree.under(root).length;
      for (const path of ownsFolder ? [root] : taken.map((file) => file.path))
        this.skipped.push({ path, reason: error.message, code: error.code });
      return [];
    }
  }

  tidied(plugin: Named): Named & { offer?: Offer } {
    const { candidate, read, name } = plugin;
    const whole = completed(candidate, read, this.tree, this.limits);
    const isAtTop = wrappers(this.tree).includes(candidate.root);
    const spare = !whole && isAtTop ? repositoryFiles(read) : [];
    if (!whole && spare.length === 0) return plugin;
    const tidy = whole ?? without(candidate, spare);
    const tidyRead = unlessRefused(() => readChecked(tidy, name, this.limits));
    if (!tidyRead) return plugin;
    for (const { path } of spare) this.accounted.delete(joinPath(candidate.root, path));
    for (const { path } of tidy.taken) this.accounted.add(path);
    const how = whole
      ? ({
          kind: "completed",
          why: "With the parts that its manifest names elsewhere in the repository.",
        } as const)
      : ({
          kind: "trimmed",
          why: `Without ${counted(spare.length, "file")} of the repository's tests and docs.`,
        } as const);
    return { name, candidate: tidy, read: tidyRead, offer: { ...how, byDefault: true, suggested: true } };
  }

  /** The components that are in no package, or in one that does not load them. */
  looseParts(packages: readonly Named[]): LoosePart[] {
    const unloaded = packages
      .filter(({ read }) => read.main.layoutKind === "plugin")
      .flatMap(({ candidate, read }) =>
        unloadedFiles(read.readings).flatMap(
          ({ path }) => this.tree.get(joinPath(candidate.root, path)) ?? [],
        ),
      );
    const files = new Set([
      ...this.upload.files.filter(({ path }) => !this.accounted.has(path)),
      ...unloaded,
    ]);
    const parts = sortByPath(
      [...files].flatMap((file) => recognise(file, this.limits, this.upload.name) ?? []),
    );
    const skills = new Set(parts.filter(({ kind }) => kind === "skill").map(({ path }) => parentOf(path)));
    return parts.filter(
      ({ path, kind }) => !isWithinAny(parentOf(kind === "skill" ? parentOf(path) : path), skills),
    );
  }

  offered(parts: readonly LoosePart[]): (Named & { offer: Offer })[] {
    const inPackages = new Set(this.accounted);
    const count = copyCounter({ ...this.limits, uploadEntries: 4 * this.limits.uploadEntries });
    const named = loosePackages(parts, this.tree, this.limits, this.upload.name).flatMap((candidate) =>
      this.open({ ...candidate, ...count(candidate) }),
    );
    const folderNames = new Map(named.map(({ candidate, name }) => [placeOf(candidate), name]));
    const isInPackage = ({ parts }: LooseCandidate) => parts.some(({ path }) => inPackages.has(path));
    return named.map((each) => {
      const { folder } = each.candidate;
      const folderName = folder && folderNames.get(placeOf(folder));
      return { ...each, offer: looseOffer(each, { folderName, isInPackage: isInPackage(each.candidate) }) };
    });
  }
}

function analysed({ name, candidate, offer }: Named & { offer?: Offer }, limits: Limits): AnalysedPackage {
  const { root, files, marketplace } = candidate;
  const { model, analysis } = analysePackage({ name, files }, limits);
  const identity = { name, root: root || ".", place: placeOf(candidate), digest: treeDigest(files) };
  const origin = marketplace ?? model.metadata.repository;
  return withoutUndefined({
    ...identity,
    ...analysis,
    offer: offer && withoutUndefined(offer),
    files: sortByPath(files),
    model,
    origin,
  });
}

/** Finds and analyses every package in an upload. Each file ends up in a package or under `skipped`. */
export function analyseUpload(
  upload: Upload,
  limits: Limits,
  options: AnalyseOptions = {},
): Report<AnalysedPackage> {
  const reader = new UploadReader(upload, limits, options.known ?? []);
  const usual: (Named & { offer?: Offer })[] = reader.candidates.flatMap((candidate) =>
    reader.open(candidate),
  );
  // Before tidying, so that what a plugin takes from elsewhere is also offered by itself.
  const parts = reader.looseParts(usual);
  const outside = parts.filter(({ path }) => !reader.accounted.has(path));
  const offered = options.offers ? reader.offered(parts) : [];
  const tidy = options.tidy ? usual.map((each): (typeof usual)[number] => reader.tidied(each)) : usual;
  const offerOf = offersAmong(tidy, outside.length > 0);
  const all = [...tidy.map((each) => ({ ...each, offer: offerOf(each) ?? each.offer })), ...offered];
  const packages = all.map((each, index) => {
    options.onProgress?.(index, all.length);
    return analysed(each, limits);
  });

  const { accounted, refusals } = reader;
  const unread = skippedIn(upload).filter(({ path }) => !accounted.has(path));
  const skipped = [
    ...unread,
    ...reader.skipped,
    ...leftovers(upload, accounted, options.offers ? [] : outside),
  ];
  if (packages.length > 0) return { packages, skipped };
  const hint =
    outside.length > 0
      ? `There are ${counted(outside.length, "component")} outside any package. ${HOW_TO_TAKE_LOOSE}`
      : undefined;
  throw refusals[0] ?? upload.unusable?.[0]?.error ?? noPackages(skipped, hint);
}
