import { changesBetween, type FileChange } from "@/lib/core/files/changes";
import { FileSet, isWithin, joinPath } from "@/lib/core/files/file-set";
import type { TreeEntry, TreeFile } from "@/lib/core/files/tree";
import type { Upload } from "@/lib/core/files/upload";
import { sha256Hex } from "@/lib/core/text/hash";

export const DIFFERENCES = {
  added: "is not in the receipt",
  missing: "is missing",
  changed: "has other content",
  lineEnds: "differs only in its line ends",
  mode: "differs only in whether it is executable",
} as const;

export interface Difference {
  readonly path: string;
  readonly kind: keyof typeof DIFFERENCES;
}

function onlyLineEndsDiffer({ bytes }: TreeFile, approved: TreeEntry): boolean {
  const text = Buffer.from(bytes).toString("latin1");
  const hashWith = (end: string) => sha256Hex(Buffer.from(text.replace(/\r?\n/g, end), "latin1"));
  return ["\n", "\r\n"].some((end) => hashWith(end) === approved.sha256);
}

function kindOf({ path, before }: FileChange, tree: FileSet): Difference["kind"] {
  const file = tree.get(path);
  if (!before) return "added";
  if (!file) return "missing";
  if (file.sha256 === before.sha256) return "mode";
  return onlyLineEndsDiffer(file, before) ? "lineEnds" : "changed";
}

/** The top, and each folder that wraps all the files. */
function possibleRoots(tree: FileSet): string[] {
  return [
    "",
    ...tree.folders().filter((folder) => folder && tree.under(folder).length === tree.files.length),
  ];
}

/** How the files differ from the approved ones, seen from the folder in which the most paths agree. */
export function differencesFrom(approved: readonly TreeEntry[], { files, skipped }: Upload): Difference[] {
  const all = new FileSet(files);
  const agreeing = (root: string) => approved.filter(({ path }) => all.get(joinPath(root, path))).length;
  const root = possibleRoots(all).reduce((best, each) => (agreeing(each) > agreeing(best) ? each : best));
  const tree = all.subtree(root);
  // What reading passes over, such as `.git`, is harmless at the top. Further down, a harness may load it.
  const unread = skipped
    .flatMap(({ path }) => (isWithin(path, root) ? path.slice(root ? root.length + 1 : 0) : []))
    .filter((path) => path.includes("/"));
  return [
    ...changesBetween(approved, tree.files).map((change) => ({
      path: change.path,
      kind: kindOf(change, tree),
    })),
    ...unread.map((path) => ({ path, kind: "added" as const })),
  ];
}
