import type { Finding, Run } from "@/lib/core/analysis/report";
import { scriptRuns } from "@/lib/core/analysis/runs";
import type { FileSet } from "@/lib/core/files/file-set";
import { uniqueBy } from "@/lib/core/lists";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import type { Component, Model } from "@/lib/core/model/schema";
import { NamePool } from "@/lib/core/text/slug";
import { describeFromBody } from "../kit/fields/documents";
import type { Layout } from "../kit/harness";
import { isSkillFile, rootSkillFile } from "../kit/parts/skills";
import { recordAt } from "../kit/read/file-contents";
import type { PackageTree } from "../kit/read/reader";
import type { Reading } from "../kit/read/reading";
import { type HarnessLayout, LONE_SKILL, readAs, SOURCE_LAYOUTS } from "../registry";
import { type LoosePart, listedParts, looseLayouts, looseSkill } from "./loose-parts";
import { misplacedSkill, packageFindings } from "./package-findings";
import { isSample } from "./repository-folders";

export interface ReadPackage {
  /** What conversions start from. */
  readonly main: Reading;
  /** The plugin as each harness sees it for which it ships files of its own. */
  readonly shipped: ReadonlyMap<string, Reading>;
  readonly readings: readonly Reading[];
  /** Of every reading: a review covers what any harness would run. */
  readonly runs: readonly Run[];
  readonly findings: readonly Finding[];
}

export function isMarked(tree: FileSet, layout: Layout): boolean {
  return layout.markers.some((marker) => tree.has(marker)) && (layout.confirms?.(tree) ?? true);
}

/** The layout that a tree without a manifest looks like. A harness's own folder says more than any likeness. */
export function likelyLayout(tree: FileSet): HarnessLayout | undefined {
  const isProject = SOURCE_LAYOUTS.some(
    ({ kind, layout }) =>
      kind !== "plugin" && layout.markers.some((path) => path.endsWith("/") && tree.has(path)),
  );
  return isProject ? undefined : SOURCE_LAYOUTS.find(({ layout }) => layout.resembles?.(tree));
}

/** The layouts that a package's tree is in, the main one first. */
function layoutsOf({ tree, limits }: PackageTree): HarnessLayout[] {
  const listedBy = recordAt(tree, ENTRY_FILE, limits)?.harness;
  const plugins = SOURCE_LAYOUTS.filter(
    ({ harness, kind, layout }) => kind === "plugin" && (harness.id === listedBy || isMarked(tree, layout)),
  );
  if (plugins.length > 0) return plugins;
  if (rootSkillFile(tree)) return [LONE_SKILL];
  const similar = likelyLayout(tree);
  return similar
    ? [similar]
    : SOURCE_LAYOUTS.filter(({ kind, layout }) => kind !== "plugin" && isMarked(tree, layout));
}

/** A project may hold files for several harnesses, and some files that several of them read. */
function merge(first: Reading, readings: readonly Reading[]): Reading {
  const meaning = (component: Component) =>
    JSON.stringify({
      ...component,
      name: component.kind === "instruction" ? "" : component.name,
      harness: "",
      source: "",
      bodyLine: 0,
    });
  const owners = new Map<string, Reading>();
  const firstToRead = (reading: Reading, { kind, source }: { kind: string; source: { path: string } }) => {
    const key = `${kind} ${source.path}`;
    if (!owners.has(key)) owners.set(key, reading);
    return owners.get(key) === reading;
  };
  const names = new NamePool();
  const components = uniqueBy(
    readings.flatMap((reading) =>
      reading.model.components.filter((component) => firstToRead(reading, component)),
    ),
    meaning,
  ).map((component) => ({
    ...component,
    name: names.take(`${component.kind[0]} ${component.name}`).slice(2),
  }));
  const native = readings.flatMap((reading) =>
    reading.model.native.filter((item) => firstToRead(reading, item)),
  );
  return {
    ...first,
    model: { ...first.model, components, native },
    definitions: new Set(readings.flatMap((reading) => [...reading.definitions])),
    needed: new Set(readings.flatMap((reading) => [...reading.needed])),
    originals: new Map(readings.flatMap((reading) => [...reading.originals])),
  };
}

/** A package of one component is described by it. */
function withDescription(model: Model): Model {
  const [only, ...others] = model.components;
  if (!only || others.length > 0 || !("body" in only)) return model;
  const description = only.description ?? describeFromBody(only.body, only.name);
  return { ...model, metadata: { description, ...model.metadata } };
}

/** Skills whose folders lie right beside the manifest of a plugin that has no others. */
function skillsBesideManifest({ tree }: PackageTree, readings: readonly Reading[]): LoosePart[] {
  const hasSkills = readings.some(({ model }) => model.components.some(({ kind }) => kind === "skill"));
  if (hasSkills || !readings[0]?.manifests.length) return [];
  const paths = tree.files
    .map(({ path }) => path)
    .filter((path) => /^[^./][^/]*\/[^/]+$/.test(path) && isSkillFile(path));
  return paths.filter((path) => !isSample(path)).map(looseSkill);
}

/** Reads a package from its tree alone. Undefined if the tree is in no layout that we know. */
export function readPackage(input: PackageTree): ReadPackage | undefined {
  const listed = listedParts(input.tree, input.limits);
  const layouts = layoutsOf(input).filter(
    ({ kind, layout }) => listed.length === 0 || (kind === "plugin" && isMarked(input.tree, layout)),
  );
  const inPlace = layouts.map((layout) => readAs(input, layout));
  const strays = listed.length === 0 ? skillsBesideManifest(input, inPlace) : [];
  const loose = looseLayouts([...listed, ...strays]).map((layout) => readAs(input, layout));
  const readings = [...inPlace, ...loose];
  const first = inPlace.find(({ model }) => model.components.length + model.native.length > 0) ?? readings[0];
  if (!first) return undefined;
  const isPlugin = first.layoutKind === "plugin";
  const together = isPlugin ? [first, ...loose] : readings;
  const merged = together.length === 1 ? first : merge(first, together);
  const main = { ...merged, model: withDescription(merged.model) };
  const runs = [...readings.flatMap((reading) => reading.runs), ...scriptRuns(input.tree.files)];
  const findings = [
    // The entry lists what the manifest names and the plugin's folder lacked.
    ...readings
      .flatMap((reading) => reading.findings)
      .filter(({ code }) => listed.length === 0 || code !== "missing_path"),
    ...strays.map(({ path }) => misplacedSkill(path)),
    ...packageFindings(main, readings),
  ];
  // A harness would not load the loose parts from the files as they are, so then every harness gets a conversion.
  const ships = (reading: Reading) => isPlugin && loose.length === 0 && reading.layout !== LONE_SKILL.layout;
  return {
    main,
    readings,
    shipped: new Map(
      readings
        .filter(ships)
        .map((reading) => [reading.model.sourceHarness, reading === first ? main : reading]),
    ),
    runs: uniqueBy(runs, ({ kind, path, line, command, when }) =>
      JSON.stringify([kind, path, line, command, when]),
    ),
    findings: uniqueBy(findings, ({ code, path, line, message }) =>
      JSON.stringify([code, path, line, message]),
    ),
  };
}
