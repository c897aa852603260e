import { crc32, inflateRawSync } from "node:zlib";
import { type Entry, fromBufferPromise, getFileNameLowLevel, openPromise, type ZipFile } from "yauzl";
import { AppError, messageOf } from "@/lib/core/errors";
import { pathError } from "@/lib/core/files/paths";
import { type Collector, readExactly } from "./collector";
import { asDamage } from "./damage";
import { modeOf, TYPE, typeOf } from "./modes";

const UTF8_FLAG = 0x800;
/** The systems whose entries carry Unix modes: Unix and macOS. */
const UNIX_SYSTEMS = [3, 19];
const DOS_FOLDER = 0x10;
/** Up to this size, a stream and its trips to the thread pool cost more than the inflating. */
const SMALL_ENTRY = 256 * 1024;
const ENCRYPTED = "is encrypted. Pack it again without a password.";

/**
 * Finder writes UTF-8 without saying so, and no archive says which legacy code page it used.
 * So every name is read as UTF-8, and the path check refuses those that are not.
 */
function nameOf(entry: Entry): string {
  return getFileNameLowLevel(UTF8_FLAG, entry.fileNameRaw, entry.extraFields, false);
}

function unixModeOf(entry: Entry): number {
  return UNIX_SYSTEMS.includes(entry.versionMadeBy >> 8) ? entry.externalFileAttributes >>> 16 : 0;
}

function isFolder(entry: Entry, name: string): boolean {
  const marked = typeOf(unixModeOf(entry)) === TYPE.folder || entry.externalFileAttributes & DOS_FOLDER;
  return entry.uncompressedSize === 0 && (name.endsWith("/") || Boolean(marked));
}

/** Checks all that the directory says of an entry. Gives its path if it has content to read. */
function checkEntry(entry: Entry, collector: Collector): string | undefined {
  const name = nameOf(entry);
  if (isFolder(entry, name)) {
    collector.skipsAsClutter(name);
    return undefined;
  }
  const path = collector.checkedPath(name);
  if (path === undefined) return undefined;
  if (entry.isEncrypted()) throw pathError("archive_encrypted", path, ENCRYPTED);
  if (!entry.canDecodeFileData()) {
    const problem = `is compressed with zip method ${entry.compressionMethod}. Pack it again with Deflate.`;
    throw pathError("archive_unsupported", path, problem);
  }
  const isOrdinary = [TYPE.unset, TYPE.file, TYPE.link].includes(typeOf(unixModeOf(entry)));
  if (!isOrdinary && entry.uncompressedSize === 0) {
    collector.skipSpecial(path);
    return undefined;
  }
  return collector.reserve(path, entry.uncompressedSize) ? path : undefined;
}

/** The whole directory comes first, so that most refusals cost no inflating. */
async function checkEntries(zip: ZipFile, collector: Collector): Promise<[string, Entry][]> {
  collector.countEntries(zip.entryCount);
  const checked: [string, Entry][] = [];
  let packed = 0;
  for await (const entry of zip.eachEntry()) {
    // Entries that share their data would have us inflate the same bytes without end.
    packed += entry.compressedSize;
    if (packed > zip.fileSize) throw new Error("its entries overlap");
    const path = checkEntry(entry, collector);
    if (path !== undefined) checked.push([path, entry]);
  }
  return checked;
}

function inflated(packed: Buffer, size: number): Buffer {
  try {
    return inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + 64 });
  } catch (error) {
    throw error instanceof RangeError ? new Error(`it has too many bytes for its stated ${size}`) : error;
  }
}

async function contentOf(zip: ZipFile, entry: Entry, source: string | Buffer): Promise<Uint8Array> {
  const { compressedSize, uncompressedSize: size } = entry;
  if (typeof source === "string" || size > SMALL_ENTRY) {
    return readExactly(size, await zip.openReadStreamPromise(entry));
  }
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = source.subarray(fileDataStart, fileDataStart + compressedSize);
  return readExactly(size, [entry.isCompressed() ? inflated(packed, size) : packed]);
}

function addEntry(entry: Entry, path: string, bytes: Uint8Array, collector: Collector): void {
  if (crc32(bytes) !== entry.crc32) throw new Error("its checksum does not match");
  const mode = unixModeOf(entry);
  if (typeOf(mode) === TYPE.link) collector.addLink(path, Buffer.from(bytes).toString());
  else collector.addFile(path, modeOf(mode), bytes);
}

/** `source` is the archive's path, or all of its bytes. */
export async function readZip(source: string | Buffer, collector: Collector): Promise<void> {
  let zip: ZipFile | undefined;
  let current: string | undefined;
  try {
    const options = { autoClose: false, decodeStrings: false };
    zip = await (typeof source === "string"
      ? openPromise(source, options)
      : fromBufferPromise(source, options));
    for (const [path, entry] of await checkEntries(zip, collector)) {
      current = path;
      addEntry(entry, path, await contentOf(zip, entry, source), collector);
    }
  } catch (error) {
    if (messageOf(error).startsWith("strong encryption")) {
      throw new AppError("invalid", "archive_encrypted", `The zip archive ${ENCRYPTED}`);
    }
    throw asDamage(error, "zip", current);
  } finally {
    zip?.close();
  }
}
