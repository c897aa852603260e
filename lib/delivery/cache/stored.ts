import { deserialize, serialize } from "node:v8";
import type { DiskCache, Range } from "./disk";
import { RECORD_BYTES } from "./memory";

/** Pieces of plain data in one file, each of which can be read without the others. */
export interface Stored<T> {
  readonly count: number;
  /** What it takes of the memory. */
  readonly bytes: number;
  /** The pieces from the first number to before the second, or nothing if the file is gone. */
  read(from: number, to: number): Promise<T[] | undefined>;
}

type Reader = (range: Range) => Promise<Buffer | undefined> | Buffer;

function storedBehind<T>(read: Reader, offsets: readonly number[], held = 0): Stored<T> {
  const at = (index: number) => offsets[index] ?? 0;
  return {
    count: offsets.length - 1,
    bytes: 2 * RECORD_BYTES + 8 * offsets.length + held,
    async read(from, to) {
      const bytes = await read([at(from), at(to)]);
      if (!bytes) return undefined;
      const piece = (index: number) => bytes.subarray(at(index) - at(from), at(index + 1) - at(from));
      return Array.from({ length: to - from }, (_, index): T => deserialize(piece(from + index)));
    },
  };
}

/** Replaces the key's earlier file. Without a disk, or with a full one, the pieces stay in memory. */
export async function store<T>(
  disk: DiskCache | undefined,
  key: string,
  pieces: readonly T[],
): Promise<Stored<T>> {
  const written = pieces.map((piece) => serialize(piece));
  const offsets = [0];
  for (const { length } of written) offsets.push((offsets.at(-1) ?? 0) + length);
  const bytes = Buffer.concat(written);
  const read = await disk?.replace(key, bytes);
  return read
    ? storedBehind(read, offsets)
    : storedBehind((range) => bytes.subarray(...range), offsets, bytes.length);
}
