import { type Inflate, inflateSync } from "node:zlib";
import { isAppError, messageOf } from "@/lib/core/errors";
import { enforceLimit, type Limits } from "@/lib/core/limits";
import {
  damagedRepository,
  type GitObject,
  ID_BYTES,
  OBJECT_TYPES,
  objectOf,
  PACK_SIGNATURE,
} from "./objects";

const OFFSET_DELTA = 6;
const ID_DELTA = 7;
/** What keeping an object costs at least, so that a pack of empty ones meets the limit too. */
const LEAST_BYTES = 512;

/** By id. Each id is computed from the bytes, so a server cannot pass other files off as a commit's. */
export type GitObjects = ReadonlyMap<string, GitObject>;

class Cursor {
  constructor(
    readonly bytes: Buffer,
    public at = 0,
  ) {}

  byte(): number {
    return this.take(1).readUInt8();
  }

  take(length: number): Buffer {
    if (this.at + length > this.bytes.length) throw new Error("it is cut short");
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Seven bits a byte, lowest first. */
  size(): number {
    let size = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      const byte = this.byte();
      size += (byte & 0x7f) * scale;
      more = byte >= 0x80;
    }
    if (!Number.isSafeInteger(size)) throw new Error("it states an impossible size");
    return size;
  }

  /** Seven bits a byte, highest first, where each further byte also adds one. */
  distance(): number {
    let byte = this.byte();
    let distance = byte & 0x7f;
    while (byte >= 0x80) {
      byte = this.byte();
      distance = (distance + 1) * 128 + (byte & 0x7f);
    }
    return distance;
  }

  /** A number of which only the bytes flagged in `present` are written. */
  sparse(present: number): number {
    let value = 0;
    for (let place = 0; place < 4; place++) {
      if (present & (1 << place)) value += this.byte() * 256 ** place;
    }
    return value;
  }

  inflate(size: number): Buffer {
    const options = { info: true, maxOutputLength: size + 1, chunkSize: size + 64 };
    const result: unknown = inflateSync(this.bytes.subarray(this.at), options);
    const { buffer, engine } = result as { buffer: Buffer; engine: Inflate };
    if (buffer.length !== size) throw new Error("an object is not of its stated size");
    this.at += engine.bytesWritten;
    return buffer;
  }
}

/** Git refuses a shorter one too. */
const SHORTEST_DELTA = 4;

function applyDelta(base: Buffer, delta: Buffer, reserve: (size: number) => void): Buffer {
  if (delta.length < SHORTEST_DELTA) throw new Error("a delta is too short");
  const steps = new Cursor(delta);
  if (steps.size() !== base.length) throw new Error("a delta does not fit its base");
  const size = steps.size();
  reserve(size);
  const result = Buffer.alloc(size);
  let filled = 0;
  while (steps.at < delta.length) {
    const step = steps.byte();
    if (step === 0) throw new Error("a delta has a step of no known kind");
    const piece =
      step < 0x80
        ? steps.take(step)
        : new Cursor(base, steps.sparse(step & 0x0f)).take(steps.sparse((step >> 4) & 0x07) || 0x10000);
    piece.copy(result, filled);
    filled += piece.length;
  }
  if (filled !== size) throw new Error("a delta is not of its stated size");
  return result;
}

function unpack(pack: Buffer, reserve: (size: number) => void): GitObjects {
  const cursor = new Cursor(pack);
  if (cursor.take(8).toString("latin1") !== PACK_SIGNATURE) throw new Error("it is not a git pack");
  const known: { offset: number; object: GitObject }[] = [];
  /** By their base: its offset, or its id. */
  const deltas = new Map<number | string, { offset: number; bytes: Buffer }[]>();

  for (let left = cursor.take(4).readUInt32BE(); left > 0; left--) {
    const offset = cursor.at;
    const head = cursor.byte();
    const code = (head >> 4) & 0x07;
    const size = (head & 0x0f) + (head >= 0x80 ? cursor.size() * 16 : 0);
    reserve(size);
    if (code === OFFSET_DELTA || code === ID_DELTA) {
      const base = code === ID_DELTA ? cursor.take(ID_BYTES).toString("hex") : offset - cursor.distance();
      const siblings = deltas.get(base) ?? [];
      siblings.push({ offset, bytes: cursor.inflate(size) });
      deltas.set(base, siblings);
    } else {
      const type = OBJECT_TYPES[code - 1];
      if (!type) throw new Error("an object is of no known type");
      known.push({ offset, object: objectOf(type, cursor.inflate(size)) });
    }
  }

  const objects = new Map<string, GitObject>();
  // The list grows as deltas are applied, and the loop goes on over what they yield.
  for (const { offset, object } of known) {
    objects.set(object.id, object);
    for (const base of [offset, object.id]) {
      for (const delta of deltas.get(base) ?? []) {
        const bytes = applyDelta(object.bytes, delta.bytes, reserve);
        known.push({ offset: delta.offset, object: objectOf(object.type, bytes) });
      }
      deltas.delete(base);
    }
  }
  return objects;
}

/** Reads a pack in memory. Each object's stated size counts against the limit before any of it is inflated. */
export function readPack(pack: Buffer, limits: Limits): GitObjects {
  let unpacked = 0;
  try {
    return unpack(pack, (size) => {
      unpacked += Math.max(size, LEAST_BYTES);
      enforceLimit(limits, "unpackedBytes", "The unpacked repository", unpacked);
    });
  } catch (error) {
    throw isAppError(error) ? error : damagedRepository(messageOf(error));
  }
}
