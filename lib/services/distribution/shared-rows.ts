/** Something to read about one package. Within a topic, equal keys ask for the same. */
export interface WantedRow {
  readonly key: string;
  readonly packageId: string;
}

/**
 * Gives the wanted values by key, and calls `load` for those that it does not have. Delivery keeps each until a change
 * concerns its package, and gives the same object to every collection, so no caller may alter one. What `load` does
 * not find is asked for again the next time.
 */
export type SharedRows = <T>(
  topic: string,
  wanted: readonly WantedRow[],
  load: (keys: string[]) => Promise<ReadonlyMap<string, T>>,
) => Promise<ReadonlyMap<string, T>>;

/** For everyone but delivery, and for any transaction, which must see its own writes. */
export const UNSHARED: SharedRows = async (_, wanted, load) =>
  wanted.length > 0 ? load(wanted.map(({ key }) => key)) : new Map();

export function byPackageId(ids: readonly string[]): WantedRow[] {
  return ids.map((id) => ({ key: id, packageId: id }));
}
