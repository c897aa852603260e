import type { Analysis, ComponentSummary, Form, PackageReport, Report } from "@/lib/core/analysis/report";
import { AppError, isAppError } from "@/lib/core/errors";
import { baseName, FileSet, foldersAbove, joinPath } from "@/lib/core/files/file-set";
import { checkNoCollisions, checkPath } from "@/lib/core/files/paths";
import {
  comparePaths,
  makeFile,
  type Skipped,
  sortByPath,
  type TreeFile,
  totalSize,
  treeDigest,
} from "@/lib/core/files/tree";
import { skippedIn, type Upload } from "@/lib/core/files/upload";
import { enforceLimit, type Limits } from "@/lib/core/limits";
import type { Component, Model } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { NamePool, slugify } from "@/lib/core/text/slug";
import { exportPackage } from "./export/export";
import { refOf } from "./export/identities";
import { type Candidate, findPackages } from "./import/detect";
import { noPackages, openPackage, type PackageFiles } from "./import/open-package";
import type { ReadPackage } from "./import/read-package";
import { referenceFinder } from "./import/refers-to";
import { LAYOUTS } from "./registry";

export type AnalysedPackage = PackageReport & {
  readonly files: TreeFile[];
  readonly model: Model;
  /** The name of the marketplace that lists it, or else the repository that its manifest names. */
  readonly origin?: string;
};

const unlessEmpty = <T>(list: readonly T[]) => (list.length > 0 ? list : undefined);

function summarise(component: Component, refersTo: readonly string[]): ComponentSummary {
  const description = "description" in component ? component.description : undefined;
  return withoutUndefined({
    ...refOf(component),
    ...component.source,
    description,
    refersTo: unlessEmpty(refersTo),
  });
}

function homeLossesOf(read: ReadPackage, compatibility: Analysis["compatibility"]) {
  // Most packages restrict nothing, and are spared these exports.
  if (!compatibility.some(({ notes }) => notes.some(({ weakens }) => weakens))) return [];
  return LAYOUTS.filter(({ kind }) => kind === "home").flatMap((layout) => {
    const target = layout.harness.id;
    const project = compatibility.find((each) => each.target === target && each.form === "project");
    const known = new Set(project?.notes.flatMap(({ id, weakens }) => (weakens ? id : [])));
    const notes = exportPackage(read, layout).notes.filter(({ id, weakens }) => weakens && !known.has(id));
    return notes.length > 0 ? { target, notes } : [];
  });
}

/** Everything that derives from one package's tree. */
export function analysePackage(input: PackageFiles, limits: Limits): { model: Model; analysis: Analysis } {
  const read = openPackage(input, limits);
  const { model } = read.main;
  const compatibility = LAYOUTS.filter(({ kind }) => kind !== "home").map((target) => {
    const { verdict, notes, missing, extra } = exportPackage(read, target);
    const reach = withoutUndefined({ missing: unlessEmpty(missing), extra: unlessEmpty(extra) });
    return { target: target.harness.id, form: target.kind as Form, verdict, notes, ...reach };
  });
  const refersTo = referenceFinder(model);
  const analysis = withoutUndefined({
    sourceHarness: model.sourceHarness,
    description: model.metadata.description ?? "",
    declaredVersion: model.metadata.version,
    components: model.components.map((component) => summarise(component, refersTo(component))),
    runs: read.runs,
    compatibility,
    homeLosses: unlessEmpty(homeLossesOf(read, compatibility)),
    findings: read.findings.toSorted((a, b) => comparePaths(a.path, b.path) || a.line - b.line),
  });
  return { model, analysis };
}

const subjectOf = (root: string) => (root === "" ? "The package" : `The package ${root}`);

/** What a report lists. Each may get a note for every target, so a small file can make a huge report. */
function itemsIn({ main, shipped, runs, findings }: ReadPackage): number {
  const inComponent = (component: Component) =>
    Object.entries(component).reduce(
      (sum, [field, value]) => sum + (Array.isArray(value) && field !== "resources" ? value.length : 0),
      1,
    );
  const inModel = ({ components, native }: Model) =>
    components.reduce((sum, component) => sum + inComponent(component), native.length);
  const largest = Math.max(...[main, ...shipped.values()].map(({ model }) => inModel(model)));
  return largest + runs.length + findings.length;
}

function checkCandidate({ root, files }: Candidate, limits: Limits): void {
  const subject = subjectOf(root);
  enforceLimit(limits, "packageFiles", subject, files.length);
  enforceLimit(limits, "packageBytes", subject, totalSize(files));
  for (const file of files) {
    enforceLimit(limits, "fileBytes", joinPath(root, file.path), file.size);
    checkPath(file.path, limits);
  }
  checkNoCollisions(files.map((file) => file.path));
}

/** Refuses a package that holds too much, or nothing because of an error. Returns the name that it declares. */
function checkContents(candidate: Candidate, upload: Upload, limits: Limits): string | undefined {
  const { root, files } = candidate;
  // Under the name that it most likely keeps, so that it need not be read again.
  const name = preferredName(candidate, undefined, upload);
  const read = openPackage({ name, files }, limits);
  const counting = `${subjectOf(root)}, in components, settings, rules, commands and findings,`;
  enforceLimit(limits, "packageItems", counting, itemsIn(read));
  const { main, findings } = read;
  const { components, native } = main.model;
  const isEmpty = components.length === 0 && native.every((item) => item.kind === "unreadable");
  const error = isEmpty ? findings.find((finding) => finding.severity === "error") : undefined;
  if (error) {
    const path = joinPath(root, error.path);
    const kind = error.code === "limit_exceeded" ? "too_large" : "invalid";
    throw new AppError(kind, error.code, `${path}:${error.line}: ${error.message} ${error.fix}`, {
      path,
      line: error.line,
    });
  }
  const [manifest] = main.manifests;
  const lone = components.find((component) => component.kind === "skill" && component.folder === "");
  return manifest?.at("name").text ?? manifest?.at("metadata", "name").text ?? lone?.name;
}

function preferredName({ root, listedAs }: Candidate, declared: string | undefined, upload: Upload): string {
  const choices = [listedAs, declared, baseName(root), upload.name].map((choice) => slugify(choice ?? ""));
  return choices.find(Boolean) ?? "package";
}

function chooseName(
  candidate: Candidate,
  declared: string | undefined,
  upload: Upload,
  names: NamePool,
): string {
  const { root } = candidate;
  const name = preferredName(candidate, declared, upload);
  if (!names.has(name)) return names.take(name);
  // A folder's name tells two namesakes apart better than a number, and stays the same when a third arrives.
  const folders = [root, ...foldersAbove(root)].map((folder) => slugify(baseName(folder)));
  const prefix = folders.find((folder) => folder !== "" && folder !== name && folder !== "skills");
  return names.take(prefix ? slugify(`${prefix}-${name}`) : name);
}

/** Lists what is in no package, a whole folder at a time where none of it is used. */
function leftovers(upload: Upload, used: ReadonlySet<string>): Skipped[] {
  const busy = new Set([...used].flatMap(foldersAbove));
  const unused = upload.files.map((file) => file.path).filter((path) => !used.has(path));
  const paths = unused.map(
    (path) => foldersAbove(path).findLast((folder) => folder !== "" && !busy.has(folder)) ?? path,
  );
  const isCatalog = (path: string) =>
    baseName(path) === "marketplace.json" || /^\.[\w-]+-plugin$/.test(baseName(path));
  return Array.from(new Set(paths), (path) => ({
    path,
    reason: isCatalog(path)
      ? "A marketplace's own catalog, which is not part of any plugin."
      : "Not part of any skill, plugin or harness folder.",
  }));
}

export interface AnalyseOptions {
  /** Also find the packages that are only offered. They come after the others, whose names and digests stay. */
  readonly offers?: boolean;
  onProgress?(done: number, total: number): void;
}

/** Finds and analyses every package in an upload. Each file ends up in a package or under `skipped`. */
export function analyseUpload(
  upload: Upload,
  limits: Limits,
  { onProgress }: AnalyseOptions = {},
): Report<AnalysedPackage> {
  const skipped: Skipped[] = [];
  // An empty file stands in for each unusable one, to learn which package it would be in.
  const standIns = new Map(upload.unusable?.map(({ path, error }) => [makeFile(path, ""), error]));
  const candidates = findPackages([...upload.files, ...standIns.keys()], limits, skipped).toSorted((a, b) =>
    comparePaths(a.root, b.root),
  );
  const accounted = new Set(skipped.map(({ path }) => path));
  const names = new NamePool();
  const packages: AnalysedPackage[] = [];
  const refusals: AppError[] = [];
  let tree: FileSet | undefined;
  for (const [index, candidate] of candidates.entries()) {
    onProgress?.(index, candidates.length);
    const { root, files, taken, marketplace } = candidate;
    try {
      const [unusable] = taken.flatMap((file) => standIns.get(file) ?? []);
      if (unusable) throw unusable;
      checkCandidate(candidate, limits);
      const name = chooseName(candidate, checkContents(candidate, upload, limits), upload, names);
      const { model, analysis } = analysePackage({ name, files }, limits);
      const origin = marketplace ?? model.metadata.repository;
      const identity = { name, root: root || ".", digest: treeDigest(files) };
      packages.push(withoutUndefined({ ...identity, ...analysis, files: sortByPath(files), model, origin }));
    } catch (error) {
      if (!isAppError(error)) throw error;
      refusals.push(error);
      tree ??= new FileSet(upload.files);
      const ownsFolder = root !== "" && taken.length >= tree.under(root).length;
      for (const path of ownsFolder ? [root] : taken.map((file) => file.path))
        skipped.push({ path, reason: error.message, code: error.code });
    }
    for (const { path } of taken) accounted.add(path);
  }
  const outside = skippedIn(upload).filter(({ path }) => !accounted.has(path));
  const all = [...outside, ...skipped, ...leftovers(upload, accounted)];
  if (packages.length === 0) throw refusals[0] ?? upload.unusable?.[0]?.error ?? noPackages(all);
  return { packages, skipped: all };
}
