import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { deflate, deflateSync } from "node:zlib";
import { type GitObject, OBJECT_TYPES, PACK_SIGNATURE } from "./objects";

/** Below this, a trip to the thread pool costs more than the work. It is also the most done without a pause. */
const INLINE_BYTES = 64 * 1024;
const deflateInPool = promisify(deflate);

type Range = readonly [start: number, end: number];

/** Objects as a pack holds them, back to back. No object refers to another, so they join others freely. */
export interface PackedObjects {
  readonly ids: readonly string[];
  /** Where each object ends in `bytes`. */
  readonly ends: readonly number[];
  readonly bytes: Buffer;
}

/** The same, with the bytes left wherever they are kept. */
export interface PackPart extends Omit<PackedObjects, "bytes"> {
  read(ranges: readonly Range[]): AsyncIterable<Buffer> | Iterable<Buffer>;
}

function headerOf({ type, bytes }: GitObject): Buffer {
  const header: number[] = [];
  let byte = ((OBJECT_TYPES.indexOf(type) + 1) << 4) | (bytes.length & 0x0f);
  for (let rest = bytes.length >>> 4; rest > 0; rest >>>= 7) {
    header.push(byte | 0x80);
    byte = rest & 0x7f;
  }
  return Buffer.from([...header, byte]);
}

export async function packObjects(objects: readonly GitObject[]): Promise<PackedObjects> {
  const chunks: Buffer[] = [];
  const ends: number[] = [];
  let size = 0;
  let sincePause = 0;
  for (const object of objects) {
    const { bytes } = object;
    const header = headerOf(object);
    sincePause += bytes.length;
    const isInline = sincePause < INLINE_BYTES;
    const packed = isInline ? deflateSync(bytes) : await deflateInPool(bytes);
    if (!isInline) sincePause = 0;
    chunks.push(header, packed);
    size += header.length + packed.length;
    ends.push(size);
  }
  return { ids: objects.map(({ id }) => id), ends, bytes: Buffer.concat(chunks) };
}

export function partInMemory({ ids, ends, bytes }: PackedObjects): PackPart {
  return { ids, ends, read: (ranges) => ranges.map((range) => bytes.subarray(...range)) };
}

/** Where the part's objects are that were not sent yet. Git refuses a pack that holds one twice. */
function unsent({ ids, ends }: PackPart, sent: Set<string>): Range[] {
  const ranges: [number, number][] = [];
  for (const [index, id] of ids.entries()) {
    if (sent.has(id)) continue;
    sent.add(id);
    const [start = 0, end = 0] = [ends[index - 1], ends[index]];
    const last = ranges.at(-1);
    if (last?.[1] === start) last[1] = end;
    else ranges.push([start, end]);
  }
  return ranges;
}

/** One pack of all the parts' objects. It holds one piece of one part in memory at a time. */
export async function* packOf(parts: readonly PackPart[]): AsyncGenerator<Buffer> {
  const sent = new Set<string>();
  const reads = parts.map((part) => ({ part, ranges: unsent(part, sent) }));
  const header = Buffer.from(`${PACK_SIGNATURE}\0\0\0\0`, "latin1");
  header.writeUInt32BE(sent.size, 8);
  const checksum = createHash("sha1").update(header);
  yield header;

  for (const { part, ranges } of reads) {
    if (ranges.length === 0) continue;
    for await (const bytes of part.read(ranges)) {
      checksum.update(bytes);
      yield bytes;
    }
  }
  yield checksum.digest();
}
