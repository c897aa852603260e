import { Zip, ZipDeflate } from "fflate";
import type { FileMode, Skipped } from "@/lib/core/files/tree";
import { enforceLimit, type Limits } from "@/lib/core/limits";
import { gather, type Picked, type PickedFiles } from "./picked";

const UNIX = 3;
const MODES = { "644": 0o100644, "755": 0o100755 };

/** What is sent to the hub. */
export interface PackedUpload {
  readonly fileName: string;
  readonly body: Blob;
  readonly left: readonly Skipped[];
  /** Files of a folder that start with `#!`. A browser does not tell which of them were executable. */
  readonly scripts: readonly string[];
  /** The browser zipped it, so its modes are ours to choose. An archive brings its own. */
  readonly isFolder: boolean;
}

interface Modes {
  readonly markScripts: boolean;
  /** By path. These come before `markScripts`. */
  readonly carried?: ReadonlyMap<string, FileMode>;
}

async function zipOf({ files }: PickedFiles, { markScripts, carried }: Modes) {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const scripts: string[] = [];
  // File by file, not fflate's `zip`: that starts workers from blobs, which the page's security policy forbids.
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  for (const { path, file } of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isScript = bytes[0] === 0x23 && bytes[1] === 0x21;
    if (isScript) scripts.push(path);
    const entry = new ZipDeflate(path, { level: 1 });
    entry.os = UNIX;
    const mode = carried?.get(path) ?? (isScript && markScripts ? "755" : "644");
    entry.attrs = (MODES[mode] << 16) >>> 0;
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return { body: new Blob(chunks), scripts };
}

/** One file goes as it is; a folder, or several things, as a zip. */
export async function pack(picked: readonly Picked[], limits: Limits, modes: Modes): Promise<PackedUpload> {
  const only = picked.length === 1 ? picked[0] : undefined;
  if (only && "file" in only) {
    const body = await only.file();
    enforceLimit(limits, "uploadBytes", only.name, body.size);
    return { fileName: only.name, body, left: [], scripts: [], isFolder: false };
  }
  const gathered = await gather(picked, limits);
  if (gathered.files.length === 0) throw new Error("There are no files in this folder to publish.");
  const { body, scripts } = await zipOf(gathered, modes);
  enforceLimit(limits, "uploadBytes", "The folder", body.size);
  return { fileName: `${only?.name ?? "upload"}.zip`, body, left: gathered.left, scripts, isFolder: true };
}
