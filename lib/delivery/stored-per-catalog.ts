// What harnesses ask for at each start is also written to disk. When memory is short, it then costs a file read, where
// running the gate over a whole collection again would take a hundred times as long.

import { crc32 } from "node:zlib";
import { kindIn } from "./cache/memory";
import { type Stored, store } from "./cache/stored";
import { type Catalog, perCatalog } from "./catalog";

/** About how many rows of a table are read to find one. */
const ROWS_IN_PIECE = 12;

/** Gives a function that reads the pieces that `choose` picks, and runs `derive` only where they are not on disk. */
function piecesPerCatalog<T>(derive: (catalog: Catalog) => Promise<readonly T[]>) {
  const kind = kindIn<Stored<T>>("catalogs", ({ bytes }) => bytes);
  return async (catalog: Catalog, choose: (count: number) => [from: number, to: number]): Promise<T[]> => {
    const { caches, collection, edition, reading } = catalog;
    let justMade: readonly T[] | undefined;
    const build = async () => {
      justMade = await derive(catalog);
      // An outdated catalog may hold what was purged since, and must not replace its successor's file.
      return store(reading.holds() ? caches.disk : undefined, kind.prefix + collection.id, justMade);
    };
    for (;;) {
      const stored = await caches.memory.get(kind, collection.id, build, edition);
      const range = choose(stored.count);
      const pieces = justMade?.slice(...range) ?? (await stored.read(...range));
      if (pieces) return pieces;
      if (caches.memory.peek(kind, collection.id, edition) === stored)
        caches.memory.delete(kind, collection.id);
    }
  };
}

/** As `perCatalog`, for plain data. */
export function storedPerCatalog<T>(
  derive: (catalog: Catalog) => Promise<T>,
  bytesOf: (result: T) => number,
) {
  const read = piecesPerCatalog(async (catalog) => [await derive(catalog)]);
  return perCatalog("answers", async (catalog) => (await read(catalog, () => [0, 1]))[0] as T, bytesOf);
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
