import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { AppError } from "@/lib/core/errors";
import { joinPath, parentOf, pathWithin, resolvePath } from "@/lib/core/files/file-set";
import { pathError, showPath } from "@/lib/core/files/paths";
import type { Upload } from "@/lib/core/files/upload";
import { damagedRepository, type GitObject } from "@/lib/git/objects";
import { type GitObjects, readPack } from "@/lib/git/read-pack";
import { readTree, type TreeChild, treeIdOf } from "@/lib/git/trees";
import { type CollectOptions, Collector } from "./collector";
import { modeOf, TYPE, typeOf } from "./modes";

const isFolder = (entry: TreeChild) => typeOf(entry.mode) === TYPE.folder;

/** Feeds part of a commit's tree to a collector. It reads objects alone, so no attribute or filter has a say. */
class Checkout {
  private readonly visited = new Set<string>();
  /** Paths that links point to, which may lie outside the folder that was asked for. */
  private readonly wanted = new Set<string>();
  /** By tree, then by name in NFC. Each link looks its target up from the top again. */
  private readonly lookups = new Map<string, Map<string, TreeChild>>();
  private readonly root: TreeChild;

  constructor(
    private readonly objects: GitObjects,
    private readonly collector: Collector,
    commit: string,
  ) {
    const id = treeIdOf(this.bytesOf(commit, "commit"));
    this.root = { name: Buffer.alloc(0), mode: TYPE.folder, id };
  }

  collect(folder: string): void {
    this.wanted.add(folder);
    for (const path of this.wanted) this.include(path);
  }

  /** Stops early at a link on the way, whose own target is then wanted. */
  private include(path: string): void {
    let entry: TreeChild | undefined = this.root;
    let reached = "";
    for (const name of path.split("/").filter(Boolean)) {
      if (!entry || !isFolder(entry)) break;
      entry = this.childOf(entry, name);
      reached = joinPath(reached, name);
    }
    if (entry) this.visit(reached, entry);
  }

  private childOf(folder: TreeChild, name: string): TreeChild | undefined {
    const byName =
      this.lookups.get(folder.id) ??
      new Map(this.entriesOf(folder).map((entry) => [entry.name.toString().normalize(), entry]));
    this.lookups.set(folder.id, byName);
    return byName.get(name.normalize());
  }

  private visit(written: string, entry: TreeChild): void {
    if (this.visited.has(written)) return;
    this.visited.add(written);
    this.collector.countEntries();
    if (!isUtf8(entry.name)) {
      this.collector.setAside(
        written,
        pathError("path_encoding", written, "has a name that is not UTF-8. Rename it."),
      );
      return;
    }
    const path = written === "" ? "" : this.collector.checkedPath(written);
    if (path === undefined) return;

    switch (typeOf(entry.mode)) {
      case TYPE.folder:
        for (const child of this.entriesOf(entry))
          this.visit(joinPath(written, child.name.toString()), child);
        break;
      case TYPE.submodule:
        this.collector.skip(path, "A submodule. Add its repository as a source of its own.");
        break;
      case TYPE.link:
        this.addLink(path, this.bytesOf(entry.id, "blob").toString("utf8", 0, 8192));
        break;
      default: {
        const bytes = this.bytesOf(entry.id, "blob");
        if (this.collector.reserve(path, bytes.length))
          this.collector.addFile(path, modeOf(entry.mode), new Uint8Array(bytes));
      }
    }
  }

  private addLink(path: string, target: string): void {
    this.collector.addLink(path, target);
    const reached = resolvePath(parentOf(path), target);
    if (reached !== undefined) this.wanted.add(reached);
  }

  private entriesOf(folder: TreeChild): TreeChild[] {
    return readTree(this.bytesOf(folder.id, "tree"));
  }

  private bytesOf(id: string, type: GitObject["type"]): Buffer {
    const object = this.objects.get(id);
    if (object?.type !== type) throw damagedRepository(`the ${type} ${showPath(id)} is missing`);
    return object.bytes;
  }
}

export interface CommitOptions extends CollectOptions {
  readonly commit: string;
  /** Empty for the whole tree. */
  readonly folder: string;
  readonly name?: string;
}

/** Reads one folder of a commit from a pack file, as if that folder had been uploaded. */
export async function readCommit(packFile: string, options: CommitOptions): Promise<Upload> {
  const { commit, folder, name, limits } = options;
  const collector = new Collector(options);
  new Checkout(readPack(await readFile(packFile), limits), collector, commit).collect(folder);
  const whole = collector.finish(name);
  if (folder === "") return whole;

  const inside = <T extends { path: string }>(items: readonly T[]) =>
    items
      .filter(({ path }) => path.startsWith(`${folder}/`))
      .map((item) => ({ ...item, path: pathWithin(item.path, folder) }));
  const files = inside(whole.files);
  if (files.length === 0) {
    const message = `The commit ${commit.slice(0, 12)} has no folder "${showPath(folder)}".`;
    throw new AppError("invalid", "path_not_found", message, { field: "path" });
  }
  return { ...whole, files, skipped: inside(whole.skipped), unusable: inside(whole.unusable ?? []) };
}
