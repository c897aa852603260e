import { createReadStream, type Dirent } from "node:fs";
import { lstat, readdir, readlink, realpath } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isAppError, messageOf } from "@/lib/core/errors";
import { joinPath } from "@/lib/core/files/file-set";
import { pathError, showPath } from "@/lib/core/files/paths";
import { comparePaths } from "@/lib/core/files/tree";
import type { Upload } from "@/lib/core/files/upload";
import { type CollectOptions, Collector, readExactly } from "./collector";
import { GitIgnore } from "./gitignore";
import { modeOf } from "./modes";

export const IGNORED = "Ignored by .gitignore";

export interface FolderOptions extends CollectOptions {
  /** Leave out what `.gitignore` files name, and list it as skipped. */
  readonly gitignore?: boolean;
}

interface Place {
  readonly onDisk: string;
  /** Relative to the folder being read. */
  readonly path: string;
  readonly rules: GitIgnore | undefined;
}

/** Where a link ends up, relative to itself, so that an absolute link that stays inside is followed too. */
async function targetOf(link: string): Promise<string> {
  try {
    return relative(dirname(link), await realpath(link)) || ".";
  } catch {
    // It dangles or loops. The collector says which.
    return readlink(link);
  }
}

/** Throws an error of ours again, and makes one that names the file of any other. */
function unreadable(path: string, error: unknown) {
  if (isAppError(error)) throw error;
  return pathError("file_unreadable", path, `cannot be read: ${messageOf(error)}.`);
}

class FolderReader {
  constructor(readonly collector: Collector) {}

  async walk(folder: Place): Promise<void> {
    const entries = await readdir(folder.onDisk, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => comparePaths(a.name, b.name))) {
      const path = joinPath(folder.path, entry.name);
      const place = { onDisk: join(folder.onDisk, entry.name), path, rules: folder.rules };
      this.collector.countEntries();
      await this.visit(entry, place).catch((error) => this.collector.setAside(path, unreadable(path, error)));
    }
  }

  private async visit(entry: Dirent, place: Place): Promise<void> {
    const { onDisk, rules } = place;
    if (this.collector.skipsAsClutter(place.path)) return;
    if (rules?.ignores(onDisk, entry.isDirectory())) {
      this.collector.skip(showPath(place.path.normalize("NFC")), IGNORED);
      return;
    }
    const path = this.collector.checkedPath(place.path);
    if (path === undefined) return;

    if (entry.isDirectory()) {
      await this.walk({ onDisk, path, rules: await rules?.enter(onDisk) });
    } else if (entry.isSymbolicLink()) {
      this.collector.addLink(path, await targetOf(onDisk));
    } else if (entry.isFile()) {
      const { size, mode } = await lstat(onDisk);
      if (!this.collector.reserve(path, size)) return;
      this.collector.addFile(path, modeOf(mode), await readExactly(size, createReadStream(onDisk)));
    } else {
      this.collector.skipSpecial(path);
    }
  }
}

/** Reads a folder by the same rules as an archive of it. No file outside it is ever read into the result. */
export async function readFolder(dir: string, options: FolderOptions): Promise<Upload> {
  const reader = new FolderReader(new Collector(options));
  try {
    const onDisk = await realpath(dir);
    await reader.walk({
      onDisk,
      path: "",
      rules: options.gitignore ? await GitIgnore.at(onDisk) : undefined,
    });
  } catch (error) {
    throw unreadable(dir, error);
  }
  return reader.collector.finish(basename(resolve(dir)).normalize("NFC"));
}
