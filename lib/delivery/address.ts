import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

/** A delivery URL: how it names its collection, and what it asks of it. */
export type Address = {
  /** `/c/{team}/{collection}` or `/k/{key}`. */
  readonly prefix: string;
  /** The rest, without a leading slash, still percent-encoded. */
  readonly path: string;
  readonly query: string;
} & ({ readonly key: string } | { readonly ref: CollectionRef });

// A base URL that was pasted with its trailing slash doubles that slash.
const DELIVERY_URL = /^(\/k\/([^/?]*)|\/c\/([^/?]*)\/?([^/?]*))\/*([^?]*)\??(.*)$/s;

export function parseAddress(url: string): Address | undefined {
  const match = DELIVERY_URL.exec(url);
  if (!match) return undefined;
  const [, prefix = "", key, team = "", name = "", path = "", query = ""] = match;
  return key === undefined ? { prefix, path, query, ref: { team, name } } : { prefix, path, query, key };
}
