import { rebase } from "@/lib/core/files/file-set";
import { showPath, splitPath } from "@/lib/core/files/paths";
import { comparePaths, type TreeFile } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import { damagedRepository, type GitObject, ID_BYTES, objectOf } from "./objects";

/** A file, or a folder whose tree is already built, at a path in a repository. */
export interface PlacedObject {
  readonly path: string;
  readonly mode: "100644" | "100755" | "40000";
  readonly id: string;
}

export interface GitTree {
  readonly id: string;
  /** Each once. */
  readonly objects: readonly GitObject[];
}

/** Fixed, so that a commit's id depends on its files alone and every replica gives the same one. */
const FIXED_TIME = 946728000;
const AUTHOR = "Skillcrib <hub@skillcrib.invalid>";

/** Git sorts a folder as if its name ended in a slash. */
function sortKey({ path, mode }: PlacedObject): string {
  return mode === "40000" ? `${path}/` : path;
}

function buildFolder(contents: readonly PlacedObject[], objects: Map<string, GitObject>): string {
  const children = contents.filter(({ path }) => !path.includes("/"));
  const nested = contents.filter(({ path }) => path.includes("/"));
  const folders = groupBy(nested, ({ path }) => path.slice(0, path.indexOf("/")));
  for (const [path, inside] of folders)
    children.push({ path, mode: "40000", id: buildFolder(rebase(inside, path), objects) });

  children.sort((a, b) => comparePaths(sortKey(a), sortKey(b)));
  const lines = children.flatMap(({ mode, path, id }) => [
    Buffer.from(`${mode} ${path}\0`),
    Buffer.from(id, "hex"),
  ]);
  const tree = objectOf("tree", Buffer.concat(lines));
  objects.set(tree.id, tree);
  return tree.id;
}

function placeFiles(files: readonly TreeFile[], objects: Map<string, GitObject>): PlacedObject[] {
  return files.map(({ path, mode, bytes }) => {
    const blob = objectOf("blob", Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    objects.set(blob.id, blob);
    return { path, mode: `100${mode}`, id: blob.id };
  });
}

/** The tree of `files` and `others`. The objects of `others` are the caller's to supply. */
export function treeOf(files: readonly TreeFile[], others: readonly PlacedObject[] = []): GitTree {
  const objects = new Map<string, GitObject>();
  const id = buildFolder([...placeFiles(files, objects), ...others], objects);
  return { id, objects: [...objects.values()] };
}

/** Prepares files for a larger tree: each of `folders` becomes a subtree, and the files outside them stay single. */
export function subtreesOf(files: readonly TreeFile[], folders: readonly string[]) {
  const objects = new Map<string, GitObject>();
  let placed = placeFiles(files, objects);
  for (const path of new Set(folders)) {
    const isInside = (item: PlacedObject) => item.path.startsWith(`${path}/`);
    const inside = rebase(placed.filter(isInside), path);
    if (inside.length === 0) continue;
    placed = [
      ...placed.filter((item) => !isInside(item)),
      { path, mode: "40000", id: buildFolder(inside, objects) },
    ];
  }
  return { placed, objects: [...objects.values()] };
}

/** What the hub serves has no parent, since history would keep serving what was recalled. A mirror's commits have. */
export function commitOf(treeId: string, made?: { message: string; parent?: string; at: Date }): GitObject {
  const signature = `${AUTHOR} ${made ? Math.floor(made.at.getTime() / 1000) : FIXED_TIME} +0000`;
  const parent = made?.parent ? `parent ${made.parent}\n` : "";
  const text = `tree ${treeId}\n${parent}author ${signature}\ncommitter ${signature}\n\n${made?.message ?? "Approved content"}\n`;
  return objectOf("commit", Buffer.from(text));
}

export function treeIdOf(commit: Buffer): string {
  return commit.toString("latin1", "tree ".length, "tree ".length + 2 * ID_BYTES);
}

/** A child of a tree that was read. Its name may not be UTF-8. */
export interface TreeChild {
  readonly name: Buffer;
  readonly mode: number;
  readonly id: string;
}

export function readTree(bytes: Buffer): TreeChild[] {
  const entries = new Map<string, TreeChild>();
  for (let at = 0; at < bytes.length; ) {
    const space = bytes.indexOf(" ", at);
    const end = bytes.indexOf(0, at);
    if (space < 0 || end < space) throw damagedRepository("a tree is malformed");
    const mode = Number.parseInt(bytes.toString("latin1", at, space), 8);
    at = end + 1 + ID_BYTES;
    const name = bytes.subarray(space + 1, end);
    // Such an entry would share its path with another, and one of the two would go unread.
    if (
      name.includes("/") ||
      splitPath(name.toString()).length === 0 ||
      entries.has(name.toString("latin1"))
    ) {
      throw damagedRepository(`a tree has the repeated or impossible name "${showPath(name.toString())}"`);
    }
    entries.set(name.toString("latin1"), { mode, name, id: bytes.toString("hex", end + 1, at) });
  }
  return [...entries.values()];
}
