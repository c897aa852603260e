import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { deflate, deflateSync } from "node:zlib";
import { type GitObject, OBJECT_TYPES, PACK_SIGNATURE } from "./objects";

/** Below this, a trip to the thread pool costs more than the work. */
const INLINE_BYTES = 64 * 1024;
const deflateInPool = promisify(deflate);

/** Objects as a pack holds them, back to back. No object refers to another, so parts join freely. */
export interface PackPart {
  readonly ids: readonly string[];
  /** Where each object ends in `bytes`. */
  readonly ends: readonly number[];
  readonly bytes: Buffer;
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

export async function packPartOf(objects: readonly GitObject[]): Promise<PackPart> {
  const chunks: Buffer[] = [];
  const ends: number[] = [];
  let size = 0;
  for (const object of objects) {
    const { bytes } = object;
    const header = headerOf(object);
    const packed = bytes.length < INLINE_BYTES ? deflateSync(bytes) : await deflateInPool(bytes);
    chunks.push(header, packed);
    size += header.length + packed.length;
    ends.push(size);
  }
  return { ids: objects.map(({ id }) => id), ends, bytes: Buffer.concat(chunks) };
}

/** Git refuses a pack that holds an object twice, and plugins often share a file. */
function unsent({ ids, ends, bytes }: PackPart, sent: Set<string>): Buffer {
  const fresh = ids.flatMap((id, index) => (sent.has(id) ? [] : [index]));
  for (const id of ids) sent.add(id);
  if (fresh.length === ids.length) return bytes;
  return Buffer.concat(fresh.map((index) => bytes.subarray(ends[index - 1] ?? 0, ends[index])));
}

/** A pack of `count` distinct objects. It holds one part in memory at a time. */
export async function* packOf(count: number, parts: AsyncIterable<PackPart>): AsyncGenerator<Buffer> {
  const header = Buffer.from(`${PACK_SIGNATURE}\0\0\0\0`, "latin1");
  header.writeUInt32BE(count, 8);
  const checksum = createHash("sha1").update(header);
  yield header;

  const sent = new Set<string>();
  for await (const part of parts) {
    const bytes = unsent(part, sent);
    checksum.update(bytes);
    yield bytes;
  }
  yield checksum.digest();
}
