import { createReadStream, type Dirent } from "node:fs";
import { lstat, readdir, readlink, realpath } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isAppError, messageOf } from "@/lib/core/errors";
import { joinPath } from "@/lib/core/files/file-set";
import { checkPath, normalisePath, pathError, showPath } from "@/lib/core/files/paths";
import { comparePaths } from "@/lib/core/files/tree";
import type { Upload } from "@/lib/core/files/upload";
import type { Limits } from "@/lib/core/limits";
import { Collector, readExactly } from "./collector";
import { GitIgnore } from "./gitignore";
import { modeOf } from "./modes";

export const IGNORED = "Ignored by .gitignore";

export interface FolderOptions {
  readonly limits: Limits;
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

async function naming(path: string, read: () => Promise<void>): Promise<void> {
  try {
    await read();
  } catch (error) {
    if (isAppError(error)) throw error;
    throw pathError("file_unreadable", path, `cannot be read: ${messageOf(error)}.`);
  }
}

class FolderReader {
  readonly collector: Collector;

  constructor(private readonly limits: Limits) {
    this.collector = new Collector(limits);
  }

  async walk(folder: Place): Promise<void> {
    const entries = await readdir(folder.onDisk, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => comparePaths(a.name, b.name))) {
      const path = joinPath(folder.path, entry.name);
      const place = { onDisk: join(folder.onDisk, entry.name), path, rules: folder.rules };
      this.collector.countEntries();
      await naming(path, () => this.visit(entry, place));
    }
  }

  private async visit(entry: Dirent, place: Place): Promise<void> {
    const { onDisk, rules } = place;
    if (this.collector.skipsAsClutter(place.path)) return;
    if (rules?.ignores(onDisk, entry.isDirectory())) {
      this.collector.skip(showPath(place.path.normalize("NFC")), IGNORED);
      return;
    }
    const path = normalisePath(place.path);
    checkPath(path, this.limits);

    if (entry.isDirectory()) {
      await this.walk({ onDisk, path, rules: await rules?.enter(onDisk) });
    } else if (entry.isSymbolicLink()) {
      this.collector.addLink(path, await targetOf(onDisk));
    } else if (entry.isFile()) {
      const { size, mode } = await lstat(onDisk);
      this.collector.reserve(path, size);
      this.collector.addFile(path, modeOf(mode), await readExactly(size, createReadStream(onDisk)));
    } else {
      this.collector.skipSpecial(path);
    }
  }
}

/** Reads a folder by the same rules as an archive of it. No file outside it is ever read into the result. */
export async function readFolder(dir: string, { limits, gitignore = false }: FolderOptions): Promise<Upload> {
  const reader = new FolderReader(limits);
  await naming(dir, async () => {
    const onDisk = await realpath(dir);
    await reader.walk({ onDisk, path: "", rules: gitignore ? await GitIgnore.at(onDisk) : undefined });
  });
  return reader.collector.finish(basename(resolve(dir)).normalize("NFC"));
}
