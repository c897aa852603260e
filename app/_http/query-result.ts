/** What a server action built on `runQuery` gives back. */
export type QueryResult<Value> =
  | { readonly value: Value; readonly refusal?: undefined }
  | { readonly value?: undefined; readonly refusal: string };

/** Turns a lost connection into a refusal like any other. */
export function catchLostConnection<Value>(asked: Promise<QueryResult<Value>>): Promise<QueryResult<Value>> {
  return asked.catch(() => ({ refusal: "The hub did not answer." }));
}
