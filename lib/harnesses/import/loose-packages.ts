// Makes packages of loose components: one for each, and one for each folder of them.

import {
  baseName,
  type FileSet,
  foldersAbove,
  isWithin,
  joinPath,
  parentOf,
  pathWithin,
  rebase,
  resolvePath,
} from "@/lib/core/files/file-set";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { groupBy, uniqueBy } from "@/lib/core/lists";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import { stringifyData } from "@/lib/core/text/data-formats";
import { textAt } from "../kit/read/file-contents";
import { readAs } from "../registry";
import type { Candidate } from "./detect";
import { type LoosePart, looseLayouts } from "./loose-parts";

const PLURALS = {
  skill: "skills",
  command: "commands",
  agent: "agents",
  instruction: "rules",
  hook: "hooks",
  mcp: "servers",
  permissions: "rules",
};
/** A name that says what a file is, and not which. */
const GENERIC = /^\.?(hooks|mcp|settings|config|skill)$/i;
const SCRIPT_PATH =
  /(?<=[\s"'=]|\}\\?"?\/|_(?:DIR|ROOT)\\?"?\/)(?:\.\/)?((?:[\w.@-]+\/)*[\w@-][\w.@-]*\.\w+)(?=[\s"'\\;|&)])/g;

export function stemOf(path: string): string {
  const stem = baseName(path).replace(/(\.(agent|chatmode|instructions|prompt))?\.\w+$/i, "");
  return GENERIC.test(stem) ? baseName(parentOf(path)) || stem : stem;
}

export function entryFile(fields: { description?: string; parts: readonly LoosePart[] }): TreeFile {
  return makeFile(ENTRY_FILE, stringifyData(fields, "json"));
}

/** The files that a skill, command, agent or rule uses, where they lie. */
export function filesUsedBy(part: LoosePart, tree: FileSet, limits: Limits): TreeFile[] {
  const readings = looseLayouts([part]).map((layout) => readAs({ name: "part", tree, limits }, layout));
  const paths = readings.flatMap(({ definitions, model }) => [
    ...definitions,
    ...model.components.flatMap((each) => ("references" in each && each.references) || []),
  ]);
  const own = tree.under(part.kind === "skill" ? parentOf(part.path) : part.path);
  return [...new Set([...own, ...paths.flatMap((path) => (path !== ENTRY_FILE && tree.get(path)) || [])])];
}

/**
 * A hook or server names its scripts by where its author would install them. So each script that lies beside the file is
 * placed there, with the rest of a folder that holds nothing else.
 */
function placedScripts(
  { path }: LoosePart,
  tree: FileSet,
  hasFolderAlone: boolean,
): [source: TreeFile, path: string][] {
  const folder = parentOf(path);
  return [...textAt(tree, path).matchAll(SCRIPT_PATH)].flatMap(([, written = ""]) => {
    const named = resolvePath("", written) ?? "";
    const endings = named.split("/").map((_, at, segments) => segments.slice(at).join("/"));
    const ending = endings.find((each) => each && tree.get(joinPath(folder, each)));
    if (ending === undefined) {
      const above = foldersAbove(path)
        .map((each) => tree.get(joinPath(each, named)))
        .find(Boolean);
      return above ? [[above, named]] : [];
    }
    const place = named.slice(0, -ending.length);
    const sources = tree.under(hasFolderAlone && folder !== "" ? folder : joinPath(folder, ending));
    return sources
      .filter((file) => file.path !== path)
      .map((file): [TreeFile, string] => [file, place + pathWithin(file.path, folder)]);
  });
}

function packageOf(
  parts: readonly LoosePart[],
  tree: FileSet,
  limits: Limits,
  options: { description?: string; hasFolderAlone?: boolean },
) {
  const { description, hasFolderAlone = false } = options;
  const runs = ({ kind }: LoosePart) => kind === "hook" || kind === "mcp";
  const used = [
    ...new Set(
      parts.flatMap((part) => (runs(part) ? tree.under(part.path) : filesUsedBy(part, tree, limits))),
    ),
  ];
  const top =
    foldersAbove(used[0]?.path ?? "").find((folder) => used.every(({ path }) => isWithin(path, folder))) ??
    "";
  const scripts = parts.filter(runs).flatMap((part) => placedScripts(part, tree, hasFolderAlone));
  const listed = parts.map((part) => ({ ...part, path: pathWithin(part.path, top) }));
  const files = [
    entryFile({ description, parts: listed }),
    ...rebase(used, top),
    ...scripts.map(([file, path]) => ({ ...file, path })),
  ];
  return {
    files: uniqueBy(files, ({ path }) => path),
    taken: [...new Set([...used, ...scripts.map(([file]) => file)])],
  };
}

export interface LooseCandidate extends Candidate {
  readonly parts: readonly LoosePart[];
  /** The package of its folder, if it shares that with others. */
  readonly folder?: LooseCandidate;
}

/** `top` names the upload. A skill is packaged as any other, so it is in no folder's package. */
export function loosePackages(
  parts: readonly LoosePart[],
  tree: FileSet,
  limits: Limits,
  top = "",
): LooseCandidate[] {
  const holders = groupBy(
    parts.flatMap(({ path }) => foldersAbove(path)),
    (folder) => folder,
  );
  return [...groupBy(parts, ({ path, kind }) => (kind === "skill" ? path : parentOf(path)))].flatMap(
    ([root, inFolder]) => {
      const [{ kind, path } = { kind: "skill" as const, path: "" }] = inFolder;
      if (kind === "skill") {
        const taken = tree.under(parentOf(path));
        return { root: parentOf(path), taken, files: rebase(taken, parentOf(path)), parts: inFolder };
      }
      const plural = inFolder.every((part) => part.kind === kind) ? PLURALS[kind] : "components";
      const topic = [...root.split("/").toReversed(), top].find(
        (name) =>
          name &&
          !/^(components|src|(sub)?agents?|commands?|rules|instructions|prompts|hooks|mcps?)$/i.test(name),
      );
      const description = `The ${plural} in ${baseName(root) || top || "one folder"}.`;
      const folder =
        inFolder.length > 1
          ? {
              root,
              variant: "folder",
              listedAs: topic?.endsWith(plural) ? topic : [topic, plural].filter(Boolean).join("-"),
              parts: inFolder,
              ...packageOf(inFolder, tree, limits, { description }),
            }
          : undefined;
      const hasFolderAlone = holders.get(root)?.length === 1;
      const singles = inFolder.map((part) => ({
        root: part.path,
        listedAs: stemOf(part.path),
        parts: [part],
        folder,
        ...packageOf([part], tree, limits, { hasFolderAlone }),
      }));
      return folder ? [folder, ...singles] : singles;
    },
  );
}
