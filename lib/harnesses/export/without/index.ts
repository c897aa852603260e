// A package as it would be without some of its components. The others keep the names that they had beside them.

import { FileSet, isWithin, isWithinAny, joinPath, pathWithin } from "@/lib/core/files/file-set";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import type { Component, Model } from "@/lib/core/model/schema";
import { cleanText } from "@/lib/core/text/strings";
import { pathsNamedBy } from "@/lib/harnesses/import/refers-to";
import type { ReadPackage } from "../../import/read-package";
import type { Harness, Layout } from "../../kit/harness";
import { withoutContext } from "../../kit/parts/context-files";
import { isSkillFile, rootSkillFile, skillFoldersOf } from "../../kit/parts/skills";
import type { Reading } from "../../kit/read/reading";
import { readLayout } from "../../kit/read-layout";
import type { Writer } from "../../kit/write/writer";
import { Identities } from "../identities";
import { Entries } from "./entries";
import { neededFolders } from "./needed-folders";

/** One reading's components, parted. */
interface Parted {
  readonly reading: Reading;
  readonly gone: readonly Component[];
  readonly rest: Model;
}

function part(main: Reading, reading: Reading, without: ReadonlySet<string>): Parted {
  const identities = new Identities(main, reading);
  const parts = groupBy(reading.model.components, (component) =>
    without.has(identities.idOf(component) ?? ""),
  );
  return {
    reading,
    gone: parts.get(true) ?? [],
    rest: { ...reading.model, components: parts.get(false) ?? [] },
  };
}

const filesOf = ({ components, native }: Model) =>
  [...components, ...native].map(({ source }) => source.path);

/** Where a component is one entry of a config file, that entry. */
function entryOf({ originals }: Reading, { source }: Component) {
  const original = originals.get(source);
  return original && original.node.key.length > 0 ? original : undefined;
}

/** The package's other code, if anything that remains could run it. */
function sharedScripts({ reading, rest }: Parted): TreeFile[] {
  const mayRun = (component: Component) => !("body" in component) || pathsNamedBy(component).length > 0;
  if (rest.native.length === 0 && !rest.components.some(mayRun)) return [];
  const skillFolders = new Set(skillFoldersOf(reading.model).filter(Boolean));
  return reading.tree.files.filter(
    ({ path }) =>
      !/\.(mdc?|txt|json|ya?ml|toml)$|^(tests?|docs)\//i.test(path) && !isWithinAny(path, skillFolders),
  );
}

/** The files of the left-out components that nothing else needs. */
function filesToDrop(all: readonly Parted[], source: Parted, isBare: boolean): Set<string> {
  const { tree } = source.reading;
  const own = all.flatMap(({ reading, gone }) =>
    gone.filter((component) => !entryOf(reading, component)).map((component) => component.source.path),
  );
  const remaining = new Set(skillFoldersOf(source.rest));
  // A root skill's folder is the package, so only its `SKILL.md` goes.
  const folders = new Set(
    all
      .flatMap(({ gone }) => skillFoldersOf({ components: gone }))
      .filter((folder) => folder !== "" && !remaining.has(folder)),
  );
  const users = source.rest.components.filter(({ kind }) => !isBare || kind === "skill");
  const needed = neededFolders(folders, tree, users, isBare ? [] : sharedScripts(source));
  const inFolders = [...folders].flatMap((folder) => {
    const inner = new Set([...remaining].filter((other) => other !== "" && isWithin(other, folder)));
    const paths = tree.under(folder).map(({ path }) => path);
    return paths.filter((path) => !isWithinAny(path, inner) && (isSkillFile(path) || !needed.has(folder)));
  });
  // Harnesses load a `SKILL.md` at the root once they find no other.
  const atRoot = (folders.size > 0 && remaining.size === 0 && rootSkillFile(tree)) || [];
  const kept = new Set([
    ...filesOf(source.rest),
    ...all.flatMap(({ reading }) => reading.manifests.map(({ path }) => path)),
  ]);
  return new Set([own, inFolders, atRoot].flat().filter((path) => !kept.has(path)));
}

function entriesToDrop(all: readonly Parted[], source: Parted, dropped: ReadonlySet<string>): Entries {
  const kept = new Entries();
  for (const { node } of source.rest.components.flatMap((other) => entryOf(source.reading, other) ?? []))
    kept.add(node);
  const entries = new Entries();
  for (const { reading, gone, rest } of all) {
    for (const { node, group } of gone.flatMap((component) => entryOf(reading, component) ?? []))
      if (!kept.has(node)) entries.add(node, group);
    const inUse = new Set(filesOf(rest).filter((path) => !dropped.has(path)));
    for (const { entry, path } of reading.namedPaths) {
      const files = reading.tree.under(path).map((file) => file.path);
      if (files.some((file) => dropped.has(file)) && !files.some((file) => inUse.has(file)))
        entries.add(entry);
    }
  }
  return entries;
}

/** Several instructions may be sections of one context file. */
function withoutSections(files: readonly TreeFile[], { reading, gone }: Parted): TreeFile[] {
  const isSection = ({ kind, source }: Component) => kind === "instruction" && !reading.originals.has(source);
  const byFile = groupBy(gone.filter(isSection), ({ source }) => source.path);
  return files.map((file) => {
    const lines = byFile.get(file.path)?.map(({ source }) => source.line);
    if (!lines || reading.manifests.some(({ path }) => path === file.path)) return file;
    return makeFile(file.path, withoutContext(cleanText(file.bytes), lines), file.mode);
  });
}

/** Without its entry in the manifest, a harness looks in its default places, where it must find nothing new. */
function withoutNewcomers(tree: FileSet, before: Reading, harness: Harness, layout: Layout): FileSet {
  const known = new Set(before.model.components.map(({ kind, source }) => `${kind} ${source.path}`));
  const { model } = readLayout(
    { ...before, name: before.model.metadata.name, tree },
    harness,
    "plugin",
    layout,
  );
  const newcomers = new Set(
    model.components.flatMap(({ kind, source }) => (known.has(`${kind} ${source.path}`) ? [] : source.path)),
  );
  const files = tree.files.filter(({ path }) => !newcomers.has(path));
  return files.length === tree.files.length
    ? tree
    : withoutNewcomers(new FileSet(files), before, harness, layout);
}

/**
 * The main reading, and the one that `whole` exported, without the components of these ids.
 * They also leave the files that the package brings for other harnesses, since those travel along.
 */
export function leaveOut(
  { main, shipped }: ReadPackage,
  without: ReadonlySet<string>,
  whole: Writer<Layout>,
  passedTo: Harness | undefined,
): { main: Reading; source: Reading } {
  const { input, layout } = whole;
  const source = part(main, input, without);
  const others = [...new Set([main, ...shipped.values()])].filter((reading) => reading !== input);
  const all = [source, ...others.map((reading) => part(main, reading, without))];
  const dropped = filesToDrop(all, source, layout.bare === true);
  const entries = entriesToDrop(all, source, dropped);
  const files = input.tree.files
    .filter(({ path }) => !dropped.has(path))
    .map((file) => entries.fromFile(file, input.limits));
  const pruned = new FileSet(withoutSections(files, source));
  const tree = passedTo ? withoutNewcomers(pruned, input, passedTo, layout) : pruned;

  const withResources = (component: Component): Component => {
    if (component.kind !== "skill" || !component.resources) return component;
    const resources = component.resources.filter((path) => tree.get(joinPath(component.folder ?? "", path)));
    return { ...component, resources };
  };
  const rest = ({ reading, gone, rest }: Parted): Reading => ({
    ...reading,
    tree,
    model: { ...rest, components: rest.components.map(withResources) },
    manifests: reading.manifests.map((node) => entries.fromNode(node)),
    leftOut: gone,
  });
  return { source: rest(source), main: rest(all.find(({ reading }) => reading === main) ?? source) };
}

/** Puts what is still needed of the left-out skills where it lay in the whole bundle, so that paths to it hold. */
export function carryNeededFolders(out: Writer<Layout>, whole: Writer<Layout>): void {
  const { tree, model, leftOut = [] } = out.input;
  const skills = leftOut.filter((component) => component.kind === "skill");
  // Outside a plugin, all but skills reach the package's files in the support folder.
  const isPlugin = out.layoutKind === "plugin" && !out.layout.bare;
  const users = model.components.filter(({ kind }) => isPlugin || kind === "skill");
  const needed = neededFolders(new Set(skillFoldersOf({ components: skills })), tree, users);
  for (const { folder, resources = [] } of skills) {
    if (folder === undefined || !(needed.has(folder) || (isPlugin && folder !== ""))) continue;
    if (!resources.some((path) => whole.has(whole.pathInBundle(joinPath(folder, path))))) continue;
    const place = whole.pathInBundle(folder);
    out.move(folder, place);
    for (const file of resources.flatMap((path) => tree.get(joinPath(folder, path)) ?? []))
      if (!isSkillFile(file.path)) out.copy(file, joinPath(place, pathWithin(file.path, folder)));
  }
}
