import { digestOf } from "@/lib/core/install/edit-hashes";
import { type DataRecord, isRecord } from "@/lib/core/text/data-formats";

/** The work grows with this power of an entry's number of keys. */
const MOST_ADDED = 3;

/**
 * The keys that someone has added to an entry which is otherwise as we wrote it, as a harness does when the user allows
 * a server's tool for good. Only the entry's digest is recorded, so each choice of keys is tried.
 */
export function additionsTo(
  found: unknown,
  digest: string,
  most = MOST_ADDED,
  from = 0,
): DataRecord | undefined {
  if (found === undefined) return undefined;
  if (digestOf(found) === digest) return {};
  if (!isRecord(found) || most === 0 || Object.keys(found).length > 30) return undefined;
  for (const [index, key] of [...Object.keys(found).entries()].slice(from)) {
    const { [key]: added, ...rest } = found;
    const others = additionsTo(rest, digest, most - 1, index);
    if (others) return { [key]: added, ...others };
  }
  return undefined;
}
