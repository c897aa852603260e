import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { AppError } from "@/lib/core/errors";
import { joinPath, parentOf, pathWithin, resolvePath } from "@/lib/core/files/file-set";
import { pathError, showPath, splitPath } from "@/lib/core/files/paths";
import type { Upload } from "@/lib/core/files/upload";
import type { Limits } from "@/lib/core/limits";
import { damagedRepository, type GitObject, type GitObjects, ID_BYTES, readPack } from "@/lib/git/read-pack";
import { Collector } from "./collector";
import { modeOf, TYPE, typeOf } from "./modes";

interface Entry {
  readonly name: Buffer;
  readonly mode: number;
  readonly id: string;
}

const isFolder = (entry: Entry) => typeOf(entry.mode) === TYPE.folder;

/** Feeds part of a commit's tree to a collector. It reads objects alone, so no attribute or filter has a say. */
class Checkout {
  private readonly visited = new Set<string>();
  /** Paths that links point to, which may lie outside the folder that was asked for. */
  private readonly wanted = new Set<string>();
  /** By tree, then by name in NFC. Each link looks its target up from the top again. */
  private readonly lookups = new Map<string, Map<string, Entry>>();
  private readonly root: Entry;

  constructor(
    private readonly objects: GitObjects,
    private readonly collector: Collector,
    commit: string,
  ) {
    const id = this.bytesOf(commit, "commit").toString("latin1", "tree ".length, "tree ".length + 40);
    this.root = { name: Buffer.alloc(0), mode: TYPE.folder, id };
  }

  collect(folder: string): void {
    this.wanted.add(folder);
    for (const path of this.wanted) this.include(path);
  }

  /** Stops early at a link on the way, whose own target is then wanted. */
  private include(path: string): void {
    let entry: Entry | undefined = this.root;
    let reached = "";
    for (const name of path.split("/").filter(Boolean)) {
      if (!entry || !isFolder(entry)) break;
      entry = this.childOf(entry, name);
      reached = joinPath(reached, name);
    }
    if (entry) this.visit(reached, entry);
  }

  private childOf(folder: Entry, name: string): Entry | undefined {
    const byName =
      this.lookups.get(folder.id) ??
      new Map(this.entriesOf(folder).map((entry) => [entry.name.toString().normalize(), entry]));
    this.lookups.set(folder.id, byName);
    return byName.get(name.normalize());
  }

  private visit(written: string, entry: Entry): void {
    if (this.visited.has(written)) return;
    this.visited.add(written);
    this.collector.countEntries();
    if (!isUtf8(entry.name))
      throw pathError("path_encoding", written, "has a name that is not UTF-8. Rename it.");
    const path = written === "" ? "" : this.collector.admit(written);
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
        this.collector.reserve(path, bytes.length);
        this.collector.addFile(path, modeOf(entry.mode), new Uint8Array(bytes));
      }
    }
  }

  private addLink(path: string, target: string): void {
    this.collector.addLink(path, target);
    const reached = resolvePath(parentOf(path), target);
    if (reached !== undefined) this.wanted.add(reached);
  }

  private entriesOf(folder: Entry): Entry[] {
    const bytes = this.bytesOf(folder.id, "tree");
    const entries = new Map<string, Entry>();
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

  private bytesOf(id: string, type: GitObject["type"]): Buffer {
    const object = this.objects.get(id);
    if (object?.type !== type) throw damagedRepository(`the ${type} ${showPath(id)} is missing`);
    return object.bytes;
  }
}

export interface CommitOptions {
  readonly commit: string;
  /** Empty for the whole tree. */
  readonly folder: string;
  readonly name?: string;
  readonly limits: Limits;
}

/** Reads one folder of a commit from a pack file, as if that folder had been uploaded. */
export async function readCommit(packFile: string, options: CommitOptions): Promise<Upload> {
  const { commit, folder, name, limits } = options;
  const collector = new Collector(limits);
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
  return { ...whole, files, skipped: inside(whole.skipped) };
}
