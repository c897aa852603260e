// Calls are synchronous: for thousands of small files that is several times faster than the thread pool.
import { hash } from "node:crypto";
import { lstatSync, readFileSync, renameSync, rmdirSync, type Stats, writeFileSync } from "node:fs";
import type { AppError } from "@/lib/core/errors";
import { pathError } from "@/lib/core/files/paths";

/** How Windows reports a file that an editor, an indexer or a virus scanner holds open. */
const LOCKED = ["EBUSY", "EPERM", "EACCES"];
const PAUSES_MS = [10, 30, 100, 300, 1000];

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

export function sha256(content: Uint8Array | string): string {
  return hash("sha256", content);
}

/** Returns nothing where the action fails with one of the codes. */
export function ignoringCodes<T>(codes: readonly string[], action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (codes.includes(codeOf(error))) return undefined;
    throw error;
  }
}

export function statOf(file: string): Stats | undefined {
  return ignoringCodes(["ENOTDIR"], () => lstatSync(file, { throwIfNoEntry: false }));
}

export function readIfThere(file: string): Buffer | undefined {
  return ignoringCodes(["ENOENT", "ENOTDIR"], () => readFileSync(file));
}

/** Changes whenever the file does. */
export function signatureOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "absent";
}

export function changedMeanwhile(path: string): AppError {
  return pathError("changed_meanwhile", path, "was changed by another program just now. Run this again.");
}

export function retrying<T>(action: () => T): T {
  for (const pause of PAUSES_MS) {
    try {
      return action();
    } catch (error) {
      if (!LOCKED.includes(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return action();
}

/** Replaces a file of our own in one step. */
export function replaceFile(file: string, content: string | Uint8Array, { flush = false } = {}): void {
  const partial = `${file}.${process.pid}.partial`;
  writeFileSync(partial, content, { mode: 0o600, flush });
  retrying(() => renameSync(partial, file));
}

/** Whether the folder is gone. One that holds anything stays. */
export function removeIfEmpty(folder: string): boolean {
  const stats = statOf(folder);
  if (!stats?.isDirectory()) return true;
  ignoringCodes(["ENOTEMPTY", "EEXIST", "ENOENT", ...LOCKED], () => rmdirSync(folder));
  return !statOf(folder);
}
