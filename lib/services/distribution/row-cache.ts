// Reads a large collection again at the cost of what changed in it.
import { type Column, type SQLWrapper, sql, type Table } from "drizzle-orm";
import type { Queryable } from "@/db/client";

/** A value, and about how much memory it takes. */
export interface Sized<T = unknown> {
  readonly value: T;
  readonly bytes: number;
}

/** Where a reader keeps what it read of one collection, for its next reading. It may forget any of it. */
export interface RowCache {
  peek(key: string): Sized | undefined;
  put(key: string, page: Sized): void;
}

/** What a row takes besides its text: its stamp, its objects and its place in a map. */
const ROW_BYTES = 300;
/** When more rows than this have changed, all are read. */
const MAX_FETCHED_BY_KEY = 500;

/**
 * Tells one state of a row from every other: Postgres sets `xmin` to the transaction that last wrote it. So
 * no writer has to say what it changed. `tables` must be all that the row's fields come from.
 */
export function stampOf(key: Column, ...tables: Table[]) {
  const writers = tables.map((table) => sql`${table}.xmin`);
  return sql<string>`concat(${sql.join(writers, sql`, '.', `)}, ' ', ${key})`.as("stamp");
}

export interface Reading<Row> {
  /** Readings of one topic share a page, so they must select the same fields. */
  readonly topic: string;
  /** The query, with `stampOf` as `stamp`. Given `keys`, it gives only the rows that have them. */
  select(keys?: string[]): SQLWrapper & PromiseLike<(Row & { stamp: string })[]>;
}

async function stampsOf(db: Queryable, query: SQLWrapper): Promise<string[]> {
  const [row] = await db.execute<{ stamps: string[] }>(
    sql`select to_json(array(select stamp from ${query} as listed)) as stamps`,
  );
  return row?.stamps ?? [];
}

/**
 * The query's rows, of which only those that the row cache lacks are fetched. Callers share them, so none may
 * be changed. Not for a transaction that writes them, since its writes all have one stamp.
 */
export async function reread<Row extends object>(
  db: Queryable,
  rowCache: RowCache | undefined,
  { topic, select }: Reading<Row>,
): Promise<Row[]> {
  const unstamped = ({ stamp: _, ...row }: Row & { stamp: string }) => row as Row;
  if (!rowCache) return (await select()).map(unstamped);

  const noted = (rows: (Row & { stamp: string })[]) =>
    new Map(
      rows.map((row) => [
        row.stamp,
        { value: unstamped(row), bytes: ROW_BYTES + JSON.stringify(row).length },
      ]),
    );
  type Page = ReturnType<typeof noted>;

  async function updated(known: Page): Promise<Page | undefined> {
    const stamps = await stampsOf(db, select());
    const keys = stamps
      .filter((stamp) => !known.has(stamp))
      .map((stamp) => stamp.slice(stamp.indexOf(" ") + 1));
    if (keys.length > MAX_FETCHED_BY_KEY) return undefined;
    const fetched = noted(keys.length > 0 ? await select(keys) : []);
    const page: Page = new Map();
    for (const stamp of stamps) {
      const row = known.get(stamp) ?? fetched.get(stamp);
      // It was written again between the two queries.
      if (!row) return undefined;
      page.set(stamp, row);
    }
    return page;
  }

  const known = rowCache.peek(topic)?.value as Page | undefined;
  const page = (known && (await updated(known))) ?? noted(await select());
  const rows: Row[] = [];
  let bytes = 0;
  for (const row of page.values()) {
    rows.push(row.value);
    bytes += row.bytes;
  }
  rowCache.put(topic, { value: page, bytes });
  return rows;
}
