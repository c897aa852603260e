import { stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { messageOf } from "@/lib/core/errors";
import { pathError } from "@/lib/core/files/paths";
import type { Upload } from "@/lib/core/files/upload";
import type { Limits } from "@/lib/core/limits";
import type { PackageChoice } from "@/lib/core/publishing/offers";
import { IGNORED, readFolder } from "@/lib/storage/archives/folder";
import { readUploadFile } from "@/lib/storage/archives/read";

export interface InputOptions extends Pick<PackageChoice, "select" | "wholeFolders"> {
  /** False with `--no-ignore`. */
  readonly ignore: boolean;
}

/** The PATH of a command. Every command opens it here, so that all of them see the same files. */
export interface Input {
  /** As it was typed. */
  readonly path: string;
  readonly isFolder: boolean;
  /** What the hub is told that the upload is called. */
  readonly fileName: string;
  read(limits: Limits): Promise<Upload>;
}

/** A skill is named after its folder, not after `SKILL.md`. */
function fileNameOf(path: string): string {
  const name = basename(path);
  return /^skill\.md$/i.test(name) ? `${basename(dirname(resolve(path)))}.md` : name;
}

async function readTypedFolder(path: string, limits: Limits, gitignore: boolean): Promise<Upload> {
  const upload = await readFolder(path, { limits, gitignore, lenient: true });
  if (upload.files.length === 0 && upload.skipped.some(({ reason }) => reason === IGNORED)) {
    throw pathError(
      "input_ignored",
      path,
      "holds only files that .gitignore names. Add --no-ignore to take them.",
    );
  }
  return upload;
}

export async function openInput(path: string, { ignore }: InputOptions): Promise<Input> {
  const info = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") throw pathError("input_missing", path, "does not exist.");
    throw pathError("file_unreadable", path, `cannot be read: ${messageOf(error)}.`);
  });
  if (info.isDirectory()) {
    const fileName = `${basename(resolve(path)).normalize("NFC")}.zip`;
    return { path, isFolder: true, fileName, read: (limits) => readTypedFolder(path, limits, ignore) };
  }
  if (!info.isFile()) throw pathError("file_unreadable", path, "is neither a folder nor a regular file.");
  const fileName = fileNameOf(path);
  return {
    path,
    isFolder: false,
    fileName,
    read: (limits) => readUploadFile(path, { fileName, limits, lenient: true }),
  };
}
