import { createReadStream } from "node:fs";
import { Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract, type Header } from "tar-stream";
import { pathError } from "@/lib/core/files/paths";
import { type Limits, limitExceeded } from "@/lib/core/limits";
import { type Collector, readExactly } from "./collector";
import { asDamage } from "./damage";
import { modeOf } from "./modes";

const BLOCK = 512;
/** Generous room for an entry's headers and padding, and for the padding that ends an archive. */
const FRAMING = { perEntry: 8 * BLOCK, perArchive: 1024 * 1024 };
/** The parser copies a global header's fields into every entry that follows. */
const MOST_EXTENDED_FIELDS = 200;
const SPECIAL_TYPES = ["character-device", "block-device", "fifo"];

/** What tar-stream gives for an entry. Its own types leave out the offset and the extended header. */
interface TarEntry extends AsyncIterable<Uint8Array> {
  readonly header: Header & { readonly byteOffset: number; readonly pax: Record<string, string> | null };
  resume(): unknown;
}

export function isTarHeader(head: Buffer): boolean {
  const magic = head.toString("latin1", 257, 265);
  return magic.startsWith("ustar\0") || magic === "ustar  \0";
}

async function readEntry(entry: TarEntry, collector: Collector): Promise<void> {
  const { name, type, size, mode, linkname, pax } = entry.header;
  const fields = Object.keys(pax ?? {});
  if (fields.length > MOST_EXTENDED_FIELDS) throw new Error("its extended header has too many fields");
  if (type === "directory") {
    collector.skipsAsClutter(name);
    return;
  }
  const path = collector.checkedPath(name);
  const isSparse = fields.some((key) => key.startsWith("GNU.sparse."));
  if (path === undefined) {
    // Unlike a zip's, a tar's skipped content still has to be inflated.
    collector.countBytes(name, size);
  } else if ((type === "file" || type === "contiguous-file") && !isSparse) {
    if (collector.reserve(path, size)) collector.addFile(path, modeOf(mode), await readExactly(size, entry));
  } else if (type === "symlink") {
    collector.addLink(path, linkname ?? "");
  } else if (type === "link") {
    collector.addHardLink(path, linkname ?? "");
  } else if (SPECIAL_TYPES.includes(type)) {
    collector.skipSpecial(path);
  } else {
    const problem = "is a sparse file or another unusual tar entry. Pack it again as a plain tar or a zip.";
    collector.countBytes(name, size);
    collector.setAside(path, pathError("archive_unsupported", path, problem));
  }
}

/** Counts the unpacked stream itself, since headers and padding belong to no file and can be a bomb too. */
function meter(limits: Limits): Transform & { seen: number } {
  const ceiling = limits.unpackedBytes + limits.uploadEntries * FRAMING.perEntry + FRAMING.perArchive;
  const stream = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      counted.seen += chunk.length;
      if (counted.seen <= ceiling) done(null, chunk);
      else done(limitExceeded(limits, "unpackedBytes", "The unpacked upload", counted.seen));
    },
  });
  const counted = Object.assign(stream, { seen: 0 });
  return counted;
}

/** `source` is the archive's path, or all of its bytes. */
export async function readTar(
  source: string | Buffer,
  collector: Collector,
  { gzipped, limits }: { gzipped: boolean; limits: Limits },
): Promise<void> {
  const entries = extract();
  const unpacked = meter(limits);
  const packed = typeof source === "string" ? createReadStream(source) : Readable.from(source);
  const stages = [packed, ...(gzipped ? [createGunzip({ chunkSize: 128 * BLOCK })] : []), unpacked];
  // The first failure upstream is the cause; errors from the entries only follow from it.
  let failure: unknown;
  const feeding = pipeline([...stages, entries as unknown as NodeJS.WritableStream]).catch((error) => {
    failure = error;
  });

  let current: string | undefined;
  let contentEnd = 0;
  try {
    for await (const entry of entries as unknown as AsyncIterable<TarEntry>) {
      collector.countEntries();
      const { name, type, size, byteOffset } = entry.header;
      current = name;
      contentEnd = byteOffset + (type === "directory" ? 0 : Math.ceil(size / BLOCK) * BLOCK);
      await readEntry(entry, collector);
      entry.resume();
    }
    await feeding;
    if (failure) throw failure;
    // A tar cut between two entries would otherwise pass for a whole one.
    if (unpacked.seen < contentEnd + BLOCK) throw new Error("its end marker is missing");
  } catch (error) {
    throw asDamage(error, "tar", current);
  } finally {
    for (const stage of stages) stage.destroy();
  }
}
