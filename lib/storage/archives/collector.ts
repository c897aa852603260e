import { createHash } from "node:crypto";
import { type AppError, isAppError } from "@/lib/core/errors";
import { baseName, isWithinAny, parentOf } from "@/lib/core/files/file-set";
import { checkNoCollisions, checkPath, normalisePath, pathError, showPath } from "@/lib/core/files/paths";
import { type FileMode, type Skipped, sortByPath, type TreeFile } from "@/lib/core/files/tree";
import type { UnusableFile, Upload } from "@/lib/core/files/upload";
import { enforceLimit, type Limits } from "@/lib/core/limits";
import { findClutter, PYTHON_ENVIRONMENT } from "./clutter";
import { LinkTree } from "./links";

/** No system allows a longer link target. */
const LONGEST_TARGET = 4096;

/** Reads content of a size that was stated beforehand into a buffer of its own, and never more than that. */
export async function readExactly(
  size: number,
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  for await (const chunk of chunks) {
    if (filled + chunk.length > size) throw new Error(`it holds more than its stated ${size} bytes`);
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  if (filled < size) throw new Error(`it ends after ${filled} of its stated ${size} bytes`);
  return bytes;
}

export interface CollectOptions {
  readonly limits: Limits;
  /** List a file that no package can hold as `unusable`, and read on. Otherwise it refuses the whole input. */
  readonly lenient?: boolean;
}

/** Gathers the entries of an archive or a folder, so that every kind of input meets the same rules. */
export class Collector {
  private readonly files = new Map<string, TreeFile>();
  private readonly links = new Map<string, string>();
  private readonly skipped = new Map<string, Skipped>();
  private readonly unusable = new Map<string, UnusableFile>();
  private readonly limits: Limits;
  private readonly lenient: boolean;
  private entries = 0;
  private bytes = 0;

  constructor({ limits, lenient = false }: CollectOptions) {
    this.limits = limits;
    this.lenient = lenient;
  }

  /** Notes that the file at a path cannot be used, or throws the error if reading is not lenient. */
  setAside(path: string, error: AppError): void {
    if (!this.lenient || path === "") throw error;
    const shown = showPath(path.split("/", this.limits.pathDepth).join("/"));
    this.unusable.set(shown, { path: shown, error });
  }

  /** Whether a check of one file passes. If it does not, the file is set aside. */
  private passes(path: string, check: () => void): boolean {
    try {
      check();
      return true;
    } catch (error) {
      if (!isAppError(error)) throw error;
      this.setAside(path, error);
      return false;
    }
  }

  countEntries(count = 1): void {
    this.entries += count;
    enforceLimit(this.limits, "uploadEntries", "The upload", this.entries);
  }

  /** Counts a file's stated size against the limits. It comes before any of the file is read, and says whether to. */
  reserve(path: string, size: number): boolean {
    const checkSize = () => enforceLimit(this.limits, "fileBytes", `"${showPath(path)}"`, size);
    // Even passing over a file this large would cost more than an upload may.
    if (this.bytes + size > this.limits.unpackedBytes) checkSize();
    const fits = this.passes(path, checkSize);
    this.countBytes(path, size);
    return fits;
  }

  countBytes(path: string, size: number): void {
    this.bytes += size;
    enforceLimit(this.limits, "unpackedBytes", `At "${showPath(path)}", the unpacked upload`, this.bytes);
  }

  /** The checked path for an entry's name, or nothing for clutter or an unusable name, which is then listed. */
  checkedPath(written: string): string | undefined {
    if (this.skipsAsClutter(written)) return undefined;
    const path = normalisePath(written);
    return this.passes(path, () => checkPath(path, this.limits)) ? path : undefined;
  }

  /** Lists clutter as skipped. An archive's folder entries need no more: a tree holds no empty folder. */
  skipsAsClutter(written: string): boolean {
    const clutter = findClutter(normalisePath(written));
    if (clutter) this.skip(clutter.path, clutter.reason);
    return clutter !== undefined;
  }

  skip(path: string, reason: string): void {
    this.skipped.set(path, { path, reason });
  }

  skipSpecial(path: string): void {
    this.skip(path, "Not a regular file: a device, pipe or socket");
  }

  addFile(path: string, mode: FileMode, bytes: Uint8Array): void {
    const sha256 = createHash("sha256").update(bytes).digest("hex");
    this.keep({ path, mode, bytes, sha256, size: bytes.length });
  }

  addLink(path: string, target: string): void {
    if (target === "" || target.length > LONGEST_TARGET) {
      this.setAside(path, pathError("link_broken", path, "is a link without a usable target. Remove it."));
      return;
    }
    if ((this.links.get(path) ?? target) !== target) throw listedTwice(path);
    this.links.set(path, target);
  }

  /** A tar's hard link names an earlier entry, from the top of the archive. */
  addHardLink(path: string, written: string): void {
    if (!this.passes(path, () => this.earlierEntry(path, written))) return;
    const earlier = this.earlierEntry(path, written);
    if (typeof earlier === "string") this.addLink(path, earlier);
    else this.addCopy(path, earlier);
  }

  finish(name: string | undefined): Upload {
    this.skipPythonEnvironments();
    // Names that differ only by case matter only inside a package, where they are checked again.
    checkNoCollisions(
      [...this.files.keys(), ...this.links.keys()],
      this.lenient ? (path) => path : undefined,
    );
    if (this.links.size > 0) this.replaceLinks();
    return {
      files: sortByPath([...this.files.values()]),
      skipped: sortByPath([...this.skipped.values()]),
      ...(this.unusable.size > 0 ? { unusable: sortByPath([...this.unusable.values()]) } : {}),
      ...(name ? { name } : {}),
    };
  }

  /** One may have any name, and is known by its `pyvenv.cfg`. */
  private skipPythonEnvironments(): void {
    const marks = [...this.files.keys()].filter((path) => baseName(path) === "pyvenv.cfg");
    const folders = new Set(marks.map(parentOf).filter(Boolean));
    if (folders.size === 0) return;
    for (const entries of [this.files, this.links, this.unusable])
      for (const path of entries.keys()) if (isWithinAny(path, folders)) entries.delete(path);
    for (const folder of folders) this.skip(folder, PYTHON_ENVIRONMENT);
  }

  private earlierEntry(path: string, written: string): TreeFile | string {
    const problem = `is a hard link to "${showPath(written)}", which is`;
    let target: string;
    try {
      target = normalisePath(written);
    } catch {
      throw pathError("link_escapes", path, `${problem} outside the upload. Put a copy in its place.`);
    }
    const earlier = this.files.get(target) ?? this.links.get(target);
    if (!earlier) throw pathError("link_broken", path, `${problem} missing or was skipped.`);
    return earlier;
  }

  private replaceLinks(): void {
    for (const { path, source, error } of new LinkTree(this.files.values(), this.links).linkedPaths()) {
      if (!this.links.has(path)) this.countEntries();
      if (error) this.setAside(path, error);
      else if (this.passes(path, () => checkPath(path, this.limits)) && source) this.addCopy(path, source);
    }
  }

  private addCopy(path: string, source: TreeFile): void {
    this.countBytes(path, source.size);
    this.keep({ ...source, path, bytes: source.bytes.slice() });
  }

  /** `tar c dir dir/file` lists a file twice, which is harmless only while both agree. */
  private keep(file: TreeFile): void {
    const earlier = this.files.get(file.path);
    if (earlier && (earlier.sha256 !== file.sha256 || earlier.mode !== file.mode))
      throw listedTwice(file.path);
    this.files.set(file.path, file);
  }
}

function listedTwice(path: string) {
  return pathError("path_collision", path, "appears twice, and the two differ. Keep one and pack it again.");
}
