// A file is the length of its heading, the heading, and the pieces. So nothing of it has to stay in memory.

import { deserialize, serialize } from "node:v8";
import type { DiskCache, RangeReader } from "./disk";
import { RECORD_BYTES } from "./memory";

const LENGTH_BYTES = 4;

/** Pieces of plain data in one file, each of which can be read without the others. */
export interface Stored<T> {
  readonly count: number;
  /** What it takes of the memory. */
  readonly bytes: number;
  /** The pieces from the first number to before the second, or nothing if the file is gone. */
  read(from: number, to: number): T[] | undefined;
}

interface Heading<Label> {
  readonly label: Label;
  /** Where each piece starts, and the last one ends, counted from the end of the heading. */
  readonly offsets: readonly number[];
}

function storedBehind<T>(read: RangeReader, start: number, offsets: readonly number[], held = 0): Stored<T> {
  const at = (index: number) => start + (offsets[index] ?? 0);
  return {
    count: offsets.length - 1,
    bytes: 2 * RECORD_BYTES + 8 * offsets.length + held,
    read(from, to) {
      const bytes = read([at(from), at(to)]);
      if (!bytes) return undefined;
      const piece = (index: number) => bytes.subarray(at(index) - at(from), at(index + 1) - at(from));
      return Array.from({ length: to - from }, (_, index): T => deserialize(piece(from + index)));
    },
  };
}

const readerOf =
  (bytes: Buffer): RangeReader =>
  (range) =>
    bytes.subarray(...range);

/** Replaces the key's earlier file. Without a disk, or with a full one, the pieces stay in memory. */
export async function store<T, Label>(
  disk: DiskCache | undefined,
  key: string,
  label: Label,
  pieces: readonly T[],
): Promise<Stored<T>> {
  const written = pieces.map((piece) => serialize(piece));
  const offsets = [0];
  for (const { length } of written) offsets.push((offsets.at(-1) ?? 0) + length);
  const heading = serialize({ label, offsets } satisfies Heading<Label>);
  const bytes = Buffer.concat([Buffer.alloc(LENGTH_BYTES), heading, ...written]);
  bytes.writeUInt32BE(heading.length);
  const read = await disk?.replace(key, bytes);
  const start = LENGTH_BYTES + heading.length;
  return storedBehind(read ?? readerOf(bytes), start, offsets, read ? 0 : bytes.length);
}

/** What was last stored under the key, if it is still on disk. */
export function findStored<T, Label>(disk: DiskCache, key: string) {
  const read = disk.find(key);
  const length = read?.([0, LENGTH_BYTES])?.readUInt32BE();
  const heading = length && read?.([LENGTH_BYTES, LENGTH_BYTES + length]);
  if (!read || !heading) return undefined;
  const { label, offsets }: Heading<Label> = deserialize(heading);
  return { label, stored: storedBehind<T>(read, LENGTH_BYTES + heading.length, offsets) };
}
