import {
  baseName,
  FileSet,
  foldersAbove,
  isListed,
  isWithinAny,
  joinPath,
  parentOf,
  pathWithin,
  rebase,
} from "@/lib/core/files/file-set";
import { type Skipped, type TreeFile, totalSize } from "@/lib/core/files/tree";
import { enforceLimit, type Limits } from "@/lib/core/limits";
import { groupBy } from "@/lib/core/lists";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import { isSkillFile, outermostSkills } from "../kit/parts/skills";
import { MANIFEST_PATHS, readAs, SOURCE_LAYOUTS, SUPPORT_FOLDERS } from "../registry";
import { type EntryFiles, filesOfEntry, findEntries } from "./catalogs";
import { isMarked, likelyLayout } from "./read-package";

/** A package found in an upload. `root` is "" for the upload itself. */
export interface Candidate extends EntryFiles {
  readonly root: string;
  /** The name that its marketplace entry gives it. */
  readonly listedAs?: string;
  readonly marketplace?: string;
  /** Tells it from the other packages with this root. */
  readonly variant?: string;
}

const PLUGINS = SOURCE_LAYOUTS.filter(({ kind }) => kind === "plugin");
const PROJECTS = SOURCE_LAYOUTS.filter(({ kind }) => kind !== "plugin");

function markedFolders(tree: FileSet, layouts: typeof SOURCE_LAYOUTS): string[] {
  const hasMarker = (folder: string, markers: readonly string[]) =>
    markers.some((marker) => tree.has(joinPath(folder, marker)));
  return tree
    .folders()
    .filter((folder) =>
      layouts.some(
        ({ layout }) => hasMarker(folder, layout.markers) && isMarked(tree.subtree(folder), layout),
      ),
    );
}

/** `.claude-plugin/plugin.json` must not also count as a root `plugin.json` of the folder `.claude-plugin`. */
function isManifestFolder(folder: string): boolean {
  if (/^\.[\w-]+-plugin$/.test(baseName(folder))) return true;
  return [...MANIFEST_PATHS].some(
    (path) => path.includes("/") && `/${folder}`.endsWith(`/${parentOf(path)}`),
  );
}

/** The upload's top, and each folder that only wraps it. */
export function wrappers(tree: FileSet): string[] {
  const [first] = tree.files;
  const folders = foldersAbove(first?.path ?? "").toReversed();
  return folders.filter((folder) => tree.under(folder).length === tree.files.length);
}

/** Gives each file to the innermost root above it. */
function filesByRoot(files: readonly TreeFile[], roots: Iterable<string>): Map<string, TreeFile[]> {
  const byRoot = new Map(Array.from(roots, (root): [string, TreeFile[]] => [root, []]));
  for (const file of files) {
    const root = foldersAbove(file.path).find((folder) => byRoot.has(folder));
    if (root !== undefined) byRoot.get(root)?.push(file);
  }
  return byRoot;
}

const candidateAt = (root: string, taken: readonly TreeFile[]): Candidate => ({
  root,
  taken,
  files: rebase(taken, root),
});

/** What lies beside a plugin that lists its files is not part of it. */
function listedFiles(root: string, owned: readonly TreeFile[], limits: Limits): readonly TreeFile[] {
  const tree = new FileSet(rebase(owned, root));
  const paths = PLUGINS.map(({ layout }) => layout.lists?.(tree, limits)).find(Boolean);
  const listed = new Set(paths);
  return paths ? owned.filter((file) => listed.has(pathWithin(file.path, root))) : owned;
}

/** Many entries of a marketplace may take the same files, which multiplies an upload as links do. */
export function copyCounter(limits: Limits): (entry: EntryFiles) => EntryFiles {
  const subject = "Counting each file once for every marketplace entry that takes it, the upload";
  let [files, bytes] = [0, 0];
  return (entry) => {
    files += Math.max(entry.taken.length, 1);
    bytes += totalSize(entry.taken);
    enforceLimit(limits, "uploadEntries", subject, files);
    enforceLimit(limits, "unpackedBytes", subject, bytes);
    return entry;
  };
}

function findPlugins(tree: FileSet, limits: Limits, skipped: Skipped[]): Candidate[] {
  const entries = groupBy(findEntries(tree, limits, skipped), ({ root }) => root);
  const skillFolders = new Set(
    tree.files.filter(({ path }) => isSkillFile(path)).map(({ path }) => parentOf(path)),
  );
  // A manifest inside a skill is one of its examples or templates.
  const isResource = (folder: string) => folder !== "" && isWithinAny(parentOf(folder), skillFolders);
  const published = tree.folders().filter((folder) => tree.get(joinPath(folder, ENTRY_FILE)));
  const marked = [...markedFolders(tree, PLUGINS), ...published].filter(
    (folder) => !isManifestFolder(folder) && !isResource(folder),
  );
  const isInstalled = (folder: string) =>
    SUPPORT_FOLDERS.some((support) => `/${folder}`.includes(`/${support}/`));
  const roots = new Set([...entries.keys(), ...marked].filter((folder) => !isInstalled(folder)));
  if (roots.size === 0) {
    const top = wrappers(tree).find(
      (folder) =>
        skillFolders.has(folder) || baseName(folder).startsWith(".") || likelyLayout(tree.subtree(folder)),
    );
    const isProject =
      top !== undefined &&
      markedFolders(tree, PROJECTS).includes(parentOf(top)) &&
      baseName(top).startsWith(".");
    if (top !== undefined && !isProject && !skillFolders.has(top) && likelyLayout(tree.subtree(top)))
      roots.add(top);
  }
  const count = copyCounter(limits);
  return [...filesByRoot(tree.files, roots)].flatMap(([root, owned]) => {
    const own = entries.get(root) ?? [];
    if (own.length === 0) return candidateAt(root, listedFiles(root, owned, limits));
    return own.map((entry) => ({
      ...count(filesOfEntry(entry, tree, owned, own.length > 1)),
      root,
      listedAs: entry.name,
      marketplace: entry.marketplace,
      variant: own.length > 1 ? entry.name : undefined,
    }));
  });
}

function findSkills(files: readonly TreeFile[]): Candidate[] {
  const roots = outermostSkills(files.map((file) => file.path).filter(isSkillFile)).map(parentOf);
  return Array.from(filesByRoot(files, roots), ([root, owned]) => candidateAt(root, owned));
}

/** A project's package is its harness files, and the files that they import or run. */
function projectAt(root: string, rest: FileSet, limits: Limits, skipped: Skipped[]): Candidate {
  const tree = rest.subtree(root);
  const layouts = PROJECTS.filter(({ layout }) => isMarked(tree, layout));
  const readings = layouts.map((layout) => readAs({ name: "project", tree, limits }, layout));
  const owned = layouts.flatMap(({ layout }) => [...layout.markers, ...(layout.owns ?? [])]);
  const personal = layouts.flatMap(({ layout }) => layout.personal ?? []);
  const used = new Set(readings.flatMap(({ definitions, needed }) => [...definitions, ...needed]));
  const taken = rest.under(root).filter((file) => {
    const path = pathWithin(file.path, root);
    if (!isListed(path, personal)) return isListed(path, owned) || used.has(path);
    skipped.push({
      path: file.path,
      reason: "Credentials, history or a cache of the harness, which are never published.",
    });
    return false;
  });
  return candidateAt(root, taken);
}

/** Finds every package in an upload. What is found and cannot be one is added to `skipped`. */
export function findPackages(files: readonly TreeFile[], limits: Limits, skipped: Skipped[]): Candidate[] {
  const tree = new FileSet(files);
  const without = (candidates: readonly Candidate[]) => {
    const taken = new Set(candidates.flatMap((candidate) => candidate.taken));
    return tree.files.filter((file) => !taken.has(file));
  };
  const plugins = findPlugins(tree, limits, skipped);
  const skills = findSkills(without(plugins));
  const rest = new FileSet(without([...plugins, ...skills]));
  const marked = new Set(markedFolders(rest, PROJECTS));
  const outermost = [...marked].filter((folder) => !foldersAbove(folder).some((above) => marked.has(above)));
  const projects = outermost.map((root) => projectAt(root, rest, limits, skipped));
  return [...plugins, ...skills, ...projects].filter((candidate) => candidate.files.length > 0);
}
