/** Keeps a statement well under Postgres's 65,535 parameters. */
const ROWS_PER_STATEMENT = 5000;

export function* batchesOf<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT) {
    yield items.slice(start, start + ROWS_PER_STATEMENT);
  }
}
