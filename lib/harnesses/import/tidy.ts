// Better forms of a plugin than its folder as it is. They have other digests, so they are made only on request.

import {
  type FileSet,
  foldersAbove,
  isWithinAny,
  joinPath,
  parentOf,
  pathWithin,
  resolvePath,
} from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { uniqueBy } from "@/lib/core/lists";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import { decodeText, isText } from "@/lib/core/text/strings";
import { PART_KEYS, partsInExtensions } from "../kit/manifest";
import { recordOf } from "../kit/read/file-contents";
import { OUTSIDE } from "./catalogs";
import type { Candidate } from "./detect";
import { entryFile, filesUsedBy } from "./loose-packages";
import { type LoosePart, recognise } from "./loose-parts";
import { unloadedFiles } from "./package-findings";
import type { ReadPackage } from "./read-package";
import { FOR_CONTRIBUTORS } from "./repository-folders";

/** `agents/x.md` also stands for `agents/x.agent.md`. */
function partsAt(path: string, tree: FileSet, limits: Limits): LoosePart[] {
  const skill = tree.get(joinPath(path, "SKILL.md"));
  const others = ["agent", "prompt", "instructions"].flatMap((infix) =>
    tree.under(path.replace(/\.md$/, `.${infix}.md`)),
  );
  const files = skill ? [skill] : tree.has(path) ? tree.under(path) : others;
  return files.flatMap((file) => recognise(file, limits) ?? []);
}

/** The plugin with the parts that its manifest names by paths from a folder above it, if there are any. */
export function completed(
  plugin: Candidate,
  { main }: ReadPackage,
  tree: FileSet,
  limits: Limits,
): Candidate | undefined {
  const named = main.manifests
    .flatMap((manifest) => [
      ...PART_KEYS.flatMap((key) => manifest.at(key).items()),
      ...partsInExtensions(manifest),
    ])
    .flatMap(({ text }) => (text && resolvePath("", text)) || [])
    // A bare `skills` names the plugin's own, and not all of the repository's.
    .filter((path) => path.includes("/") && !main.tree.has(path));
  const top = foldersAbove(plugin.root).find((folder) =>
    named.some((path) => partsAt(joinPath(folder, path), tree, limits).length > 0),
  );
  if (top === undefined) return undefined;
  const parts = uniqueBy(
    named.flatMap((path) => partsAt(joinPath(top, path), tree, limits)),
    ({ path }) => path,
  );
  const outside = [...new Set(parts.flatMap((part) => filesUsedBy(part, tree, limits)))].filter(({ path }) =>
    isWithinAny(parentOf(path), new Set([top])),
  );
  const moved = <T extends { path: string }>(each: T) => ({
    ...each,
    path: joinPath(OUTSIDE, pathWithin(each.path, top)),
  });
  const entry = entryFile({ ...recordOf(main.tree.get(ENTRY_FILE), limits), parts: parts.map(moved) });
  const files = uniqueBy([entry, ...plugin.files, ...outside.map(moved)], ({ path }) => path);
  return { ...plugin, files, taken: [...plugin.taken, ...outside] };
}

/** The tests and docs of the repository at whose top a plugin lies, apart from those that the plugin names. */
export function repositoryFiles({ main, readings }: ReadPackage): TreeFile[] {
  if (main.manifests.length === 0) return [];
  const spare = unloadedFiles(readings).filter(({ path }) => FOR_CONTRIBUTORS.test(path));
  if (spare.length === 0) return [];
  const isAboutRepository = ({ path }: TreeFile) =>
    FOR_CONTRIBUTORS.test(path) || /^[A-Z_-]+\.md$|^package\.json$/.test(path);
  const text = main.tree.files
    .filter((file) => (!isAboutRepository(file) || main.definitions.has(file.path)) && isText(file.bytes))
    .map(({ bytes }) => decodeText(bytes))
    .join("\n");
  // A script may go on from a folder that it names from the plugin's root.
  const entered = new Set([...text.matchAll(/(?:ROOT\}?"?|\.\.)\/([\w.-]+)/g)].map(([, folder]) => folder));
  const mentioned = new Set(text.match(/[\w.-]+(\/[\w.-]+)+/g));
  return spare.filter(
    ({ path }) => !entered.has(path.split("/")[0]) && !mentioned.has(path) && !mentioned.has(`./${path}`),
  );
}

export function without(plugin: Candidate, files: readonly TreeFile[]): Candidate {
  const paths = new Set(files.map(({ path }) => path));
  return {
    ...plugin,
    files: plugin.files.filter(({ path }) => !paths.has(path)),
    taken: plugin.taken.filter(({ path }) => !paths.has(pathWithin(path, plugin.root))),
  };
}
