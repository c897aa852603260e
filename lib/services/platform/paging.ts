/** One page of a list that is paged by id, from a query for `limit + 1` rows. */
export function pageById<Row extends { readonly id: number }>(rows: readonly Row[], limit: number) {
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? String(items.at(-1)?.id) : null };
}

/** The next cursor of a list that is paged by position. */
export function nextOffset(cursor: number, limit: number, total: number): string | null {
  return cursor + limit < total ? String(cursor + limit) : null;
}
