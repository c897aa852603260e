import { createHash } from "node:crypto";
import { deflateSync, Zip, ZipPassThrough } from "fflate";
import { AppError } from "@/lib/core/errors";
import { sortByPath, type TreeFile } from "@/lib/core/files/tree";
import { TYPE } from "./modes";

const UNIX = 3;
const DEFLATE = 8;
/** Past these a zip needs its 64-bit extension, which fflate does not write. */
const MAX_FILES = 0xfffe;
const MAX_BYTES = 0xfffffffe;

type ZipInput = Pick<TreeFile, "path" | "mode" | "bytes">;

/** Files' deflated bytes, for zips that have files in common. */
export type Deflated = Map<Uint8Array, Uint8Array<ArrayBuffer>>;

/** Deflates in JavaScript: zlib's output varies with its version and the processor, and replicas must agree. */
class ZipEntry extends ZipPassThrough {
  constructor(
    { path, mode }: ZipInput,
    private readonly known: Deflated,
  ) {
    super(path);
    this.compression = DEFLATE;
    this.os = UNIX;
    this.attrs = (TYPE.file | Number.parseInt(mode, 8)) << 16;
    // A zip holds local time, so a fixed local time gives the same bytes in every zone.
    this.mtime = new Date(2000, 0, 1, 12);
  }

  protected override process(bytes: Uint8Array, final: boolean): void {
    const deflated = this.known.get(bytes) ?? deflateSync(bytes);
    this.known.set(bytes, deflated);
    this.ondata(null, deflated, final);
  }
}

function chunksOf(files: readonly ZipInput[], known: Deflated) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
    size += chunk.length;
  });
  for (const file of sortByPath(files)) {
    const entry = new ZipEntry(file, known);
    zip.add(entry);
    entry.push(file.bytes, true);
  }
  zip.end();
  if (files.length > MAX_FILES || size > MAX_BYTES) {
    throw new AppError("too_large", "archive_too_large", "A zip holds at most 65,534 files and 4 GiB.");
  }
  return { chunks, size };
}

/** The SHA-256 of what `writeZip` gives. */
export function hashOfZip(files: readonly ZipInput[], known: Deflated = new Map()): string {
  const hash = createHash("sha256");
  for (const chunk of chunksOf(files, known).chunks) hash.update(chunk);
  return hash.digest("hex");
}

/** The same files always give the same bytes, on any machine. */
export async function writeZip(files: readonly ZipInput[]): Promise<Uint8Array<ArrayBuffer>> {
  const { chunks, size } = chunksOf(files, new Map());
  // Not Buffer.concat, whose small results share a pool that would cross threads with them.
  const archive = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    archive.set(chunk, offset);
    offset += chunk.length;
  }
  return archive;
}
