import type { Finding, Run } from "@/lib/core/analysis/report";
import { scriptRuns } from "@/lib/core/analysis/runs";
import { type FileSet, isWithinAny } from "@/lib/core/files/file-set";
import { uniqueBy } from "@/lib/core/lists";
import type { Component, Model } from "@/lib/core/model/schema";
import { NamePool } from "@/lib/core/text/slug";
import { CASES_FILE, readCases } from "@/lib/core/verify/cases";
import { describeFromBody } from "../kit/fields/documents";
import type { Layout } from "../kit/harness";
import { ENTRY_FILE } from "../kit/manifest";
import { isSkillFile, rootSkillFile, skillFoldersOf } from "../kit/parts/skills";
import { recordAt } from "../kit/read/file-contents";
import type { PackageTree } from "../kit/read/reader";
import type { Reading } from "../kit/read/reading";
import { type HarnessLayout, LONE_SKILL, readAs, SOURCE_LAYOUTS } from "../registry";

export interface ReadPackage {
  /** What conversions start from. */
  readonly main: Reading;
  /** The plugin as each harness sees it for which it ships files of its own. */
  readonly shipped: ReadonlyMap<string, Reading>;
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

function packageFindings(main: Reading, readings: readonly Reading[]): Finding[] {
  const skillFolders = new Set(readings.flatMap(({ model }) => skillFoldersOf(model)));
  const isLoaded = (path: string) =>
    readings.some(({ definitions }) => definitions.has(path)) || isWithinAny(path, skillFolders);
  const findings = main.tree.files
    .filter(({ path }) => isSkillFile(path) && !isLoaded(path))
    .map(({ path }): Finding => {
      const message = "This skill is not where the package's harness looks for skills, so it is only a file.";
      return {
        code: "skill_not_loaded",
        severity: "info",
        path,
        line: 1,
        message,
        fix: "Move it to skills/<name>/, or name it in the manifest.",
      };
    });
  if (main.model.components.length + main.model.native.length > 0) return findings;
  const path = main.manifests[0]?.path ?? main.tree.files[0]?.path ?? ".";
  const message = "The package has no skill, command, agent, instruction, hook or server.";
  return [
    ...findings,
    {
      code: "no_components",
      severity: "warning",
      path,
      line: 1,
      message,
      fix: "Add one, or check the manifest's paths.",
    },
  ];
}

function casesFindings({ tree, limits }: PackageTree): Finding[] {
  const read = readCases(tree.get(CASES_FILE), limits);
  if (!("fault" in read)) return [];
  const message = `The cases cannot be read: ${read.fault}.`;
  const fix = "Correct the file. Until then, skillcrib verify refuses the package.";
  return [{ code: "invalid_cases", severity: "warning", path: CASES_FILE, line: read.line, message, fix }];
}

/** Reads a package from its tree alone. Undefined if the tree is in no layout that we know. */
export function readPackage(input: PackageTree): ReadPackage | undefined {
  const readings = layoutsOf(input).map((layout) => readAs(input, layout));
  const first =
    readings.find(({ model }) => model.components.length + model.native.length > 0) ?? readings[0];
  if (!first) return undefined;
  const isPlugin = first.layoutKind === "plugin";
  const merged = isPlugin || readings.length === 1 ? first : merge(first, readings);
  const main = { ...merged, model: withDescription(merged.model) };
  const runs = [...readings.flatMap((reading) => reading.runs), ...scriptRuns(input.tree.files)];
  const findings = [
    ...readings.flatMap((reading) => reading.findings),
    ...packageFindings(main, readings),
    ...casesFindings(input),
  ];
  const ships = (reading: Reading) => isPlugin && reading.layout !== LONE_SKILL.layout;
  return {
    main,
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
