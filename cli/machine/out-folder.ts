import { mkdir, open, readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "@/lib/core/errors";
import { pathError } from "@/lib/core/files/paths";
import type { TreeFile } from "@/lib/core/files/tree";

function unwritable(folder: string, error: unknown) {
  return pathError("out_unwritable", folder, `cannot be written: ${messageOf(error)}.`);
}

export async function requireEmptyFolder(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw error.code === "ENOTDIR"
      ? pathError("out_taken", folder, "is not a folder.")
      : unwritable(folder, error);
  });
  if (names.length > 0) {
    throw pathError("out_taken", folder, "is not empty. Name a new or empty folder.");
  }
}

/** Writes into a new or empty folder. It never replaces a file, and after a failure removes what it made. */
export async function fillFolder(folder: string, files: readonly TreeFile[]): Promise<void> {
  await requireEmptyFolder(folder);
  const made: string[] = [];
  try {
    for (const { path, bytes, mode } of files) {
      const target = join(folder, path);
      const newFolder = await mkdir(dirname(target), { recursive: true });
      if (newFolder) made.push(newFolder);
      await writeNew(target, bytes, Number.parseInt(mode, 8), made);
    }
  } catch (error) {
    for (const path of made) await rm(path, { recursive: true, force: true });
    throw unwritable(folder, error);
  }
}

async function writeNew(path: string, bytes: Uint8Array, mode: number, made: string[]): Promise<void> {
  const file = await open(path, "wx", mode);
  made.push(path);
  await file.writeFile(bytes).finally(() => file.close());
}
