// What harnesses ask for at each start is also written to disk. When memory is short, it then costs a file read, where
// running the gate over a whole collection again would take a hundred times as long.

import { crc32 } from "node:zlib";
import type { ReadingRecord } from "./cache/freshness";
import { kindIn } from "./cache/memory";
import { findStored, type Stored, store } from "./cache/stored";
import { type Catalog, isBehind, keyIn, perCatalog } from "./catalog";

/** About how many rows of a table are read to find one. */
const ROWS_IN_PIECE = 12;

/** Tells whether a file still holds, also to a later catalog of the same collection. */
interface Label {
  readonly edition: number;
  readonly reading: ReadingRecord;
}

type Choice = (count: number) => [from: number, to: number];

/** Gives a function that reads the pieces that `choose` picks, and runs `derive` only where they are not on disk. */
function piecesPerCatalog<Args extends string[], T>(
  derive: (catalog: Catalog, ...args: Args) => Promise<readonly T[]>,
) {
  const kind = kindIn<Stored<T>>("catalogs", ({ bytes }) => bytes);
  return async (catalog: Catalog, choose: Choice, ...args: Args): Promise<T[]> => {
    const { caches, edition, queue, reading } = catalog;
    const key = keyIn(catalog, args);
    const onDisk = () => {
      const found = findStored<T, Label>(caches.disk, kind.prefix + key);
      if (!found || !(found.label.edition === edition || reading.takeOver(found.label.reading)))
        return undefined;
      catalog.hasContent = true;
      return found.stored;
    };
    let justMade: readonly T[] | undefined;
    const make = async () => {
      justMade = await derive(catalog, ...args);
      // An outdated catalog may hold what was purged since, and must not replace its successor's file.
      const disk = reading.holds() || isBehind(catalog) ? caches.disk : undefined;
      return store<T, Label>(disk, kind.prefix + key, { edition, reading: reading.record }, justMade);
    };
    for (;;) {
      const stored = await caches.memory.get(
        kind,
        key,
        async () => onDisk() ?? queue.run(catalog, make),
        edition,
      );
      const range = choose(stored.count);
      const pieces = justMade?.slice(...range) ?? stored.read(...range);
      if (pieces) return pieces;
      if (caches.memory.peek(kind, key, edition) === stored) caches.memory.delete(kind, key);
    }
  };
}

/** As `perCatalog`, for plain data. */
export function storedPerCatalog<Args extends string[], T>(
  derive: (catalog: Catalog, ...args: Args) => Promise<T>,
  bytesOf: (result: T) => number,
) {
  const read = piecesPerCatalog(async (catalog, ...args: Args) => [await derive(catalog, ...args)]);
  const only = async (catalog: Catalog, ...args: Args) =>
    (await read(catalog, () => [0, 1], ...args))[0] as T;
  return perCatalog("answers", only, bytesOf);
}

/** Plain data by name. It takes next to no memory, since each look-up reads a few rows from disk. */
export function tablePerCatalog<T>(derive: (catalog: Catalog) => Promise<ReadonlyMap<string, T>>) {
  const pieceOf = (name: string, count: number) => crc32(name) % count;
  const joined = (pieces: readonly Map<string, T>[]) => new Map(pieces.flatMap((piece) => [...piece]));
  const read = piecesPerCatalog(async (catalog) => {
    const rows = await derive(catalog);
    const count = Math.floor(rows.size / ROWS_IN_PIECE) + 1;
    const pieces = Array.from({ length: count }, () => new Map<string, T>());
    for (const [name, row] of rows) pieces[pieceOf(name, count)]?.set(name, row);
    return pieces;
  });
  return {
    /** Gives the rows of these names, and maybe others. */
    async find(catalog: Catalog, names: readonly string[]): Promise<ReadonlyMap<string, T>> {
      if (names.length === 0) return new Map();
      return joined(
        await read(catalog, (count) => {
          const wanted = names.map((name) => pieceOf(name, count));
          return [Math.min(...wanted), Math.max(...wanted) + 1];
        }),
      );
    },
    /** In no order. */
    all: async (catalog: Catalog): Promise<ReadonlyMap<string, T>> =>
      joined(await read(catalog, (count) => [0, count])),
  };
}
