import { createHash } from "node:crypto";
import { comparePaths, type TreeFile } from "@/lib/core/files/tree";

export interface GitObject {
  readonly kind: "commit" | "tree" | "blob";
  /** SHA-1, in hex. */
  readonly id: string;
  readonly body: Uint8Array;
}

/** A file, or a folder whose tree is already built, at a path in a repository. */
export interface Placed {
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
const SIGNATURE = "Skillcrib <hub@skillcrib.invalid> 946728000 +0000";

function objectOf(kind: GitObject["kind"], body: Uint8Array): GitObject {
  const id = createHash("sha1").update(`${kind} ${body.length}\0`).update(body).digest("hex");
  return { kind, id, body };
}

/** Git sorts a folder as if its name ended in a slash. */
function sortKey({ path, mode }: Placed): string {
  return mode === "40000" ? `${path}/` : path;
}

function buildFolder(contents: readonly Placed[], objects: Map<string, GitObject>): string {
  const children = contents.filter(({ path }) => !path.includes("/"));
  const folders = new Map<string, Placed[]>();
  for (const item of contents) {
    const slash = item.path.indexOf("/");
    if (slash < 0) continue;
    const name = item.path.slice(0, slash);
    const inside = folders.get(name) ?? [];
    inside.push({ ...item, path: item.path.slice(slash + 1) });
    folders.set(name, inside);
  }
  for (const [path, inside] of folders)
    children.push({ path, mode: "40000", id: buildFolder(inside, objects) });

  children.sort((a, b) => comparePaths(sortKey(a), sortKey(b)));
  const lines = children.flatMap(({ mode, path, id }) => [
    Buffer.from(`${mode} ${path}\0`),
    Buffer.from(id, "hex"),
  ]);
  const tree = objectOf("tree", Buffer.concat(lines));
  objects.set(tree.id, tree);
  return tree.id;
}

function placeFiles(files: readonly TreeFile[], objects: Map<string, GitObject>): Placed[] {
  return files.map(({ path, mode, bytes }) => {
    const blob = objectOf("blob", bytes);
    objects.set(blob.id, blob);
    return { path, mode: `100${mode}`, id: blob.id };
  });
}

/** The tree of `files` and `others`. The objects of `others` are the caller's to supply. */
export function treeOf(files: readonly TreeFile[], others: readonly Placed[] = []): GitTree {
  const objects = new Map<string, GitObject>();
  const id = buildFolder([...placeFiles(files, objects), ...others], objects);
  return { id, objects: [...objects.values()] };
}

/** Files for a larger tree: each of `folders` as a tree that is built, and the files outside them one by one. */
export function branchesOf(files: readonly TreeFile[], folders: readonly string[]) {
  const objects = new Map<string, GitObject>();
  let placed = placeFiles(files, objects);
  for (const path of new Set(folders)) {
    const isInside = (item: Placed) => item.path.startsWith(`${path}/`);
    const inside = placed
      .filter(isInside)
      .map((item) => ({ ...item, path: item.path.slice(path.length + 1) }));
    if (inside.length === 0) continue;
    placed = [
      ...placed.filter((item) => !isInside(item)),
      { path, mode: "40000", id: buildFolder(inside, objects) },
    ];
  }
  return { placed, objects: [...objects.values()] };
}

/** It has no parent: history would keep serving what was recalled. */
export function commitOf(treeId: string): GitObject {
  const text = `tree ${treeId}\nauthor ${SIGNATURE}\ncommitter ${SIGNATURE}\n\nApproved content\n`;
  return objectOf("commit", Buffer.from(text));
}
