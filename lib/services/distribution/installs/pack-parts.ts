// The parts of packs are cached, since a team's machines install the same things. Their keys are hashes, so none goes stale.

import { type TreeEntry, treeListing } from "@/lib/core/files/tree";
import { packHeader } from "@/lib/core/install/protocol";
import type { Hub } from "@/lib/services/platform/hub";
import { inTurnsIfLarge, spooled } from "@/lib/services/platform/large-answers";
import type { DeliverableBundle } from "../gate";
import { listBundles } from "../gate/content";

/** About what a hash and a size take. */
const FILE_BYTES = 160;
/** So that purged bytes do not linger in memory. */
const keptSeconds = 5 * 60;

export type PackedFile = Pick<TreeEntry, "sha256" | "size">;

export interface PackedListing {
  readonly packed: Buffer;
  readonly files: readonly PackedFile[];
}

function framed(sha256: string, bytes: Uint8Array): Buffer {
  const header = packHeader(sha256, bytes.length);
  // Not from Node's pool, of which a small entry would keep a whole slab alive.
  const packed = Buffer.allocUnsafeSlow(header.length + bytes.length);
  packed.set(bytes, packed.write(header));
  return packed;
}

export async function packedListings(hub: Hub, bundles: readonly DeliverableBundle[]) {
  const found: PackedListing[] = [];
  const unknown: DeliverableBundle[] = [];
  for (const bundle of new Map(bundles.map((each) => [each.digest, each])).values()) {
    const listing = hub.cache.peek<PackedListing>(`listing ${bundle.digest}`);
    if (listing) found.push(listing);
    else unknown.push(bundle);
  }
  for (const [digest, entries] of await listBundles(hub, unknown)) {
    const packed = framed(digest.replace("sha256:", ""), Buffer.from(treeListing(entries)));
    const value = { packed, files: entries.map(({ sha256, size }) => ({ sha256, size })) };
    const bytes = packed.length + entries.length * FILE_BYTES;
    // An erased tree lists nothing, and may be recorded again.
    if (entries.length > 0) hub.cache.put(`listing ${digest}`, { value, bytes, keptSeconds });
    found.push(value);
  }
  return found;
}

export function cachedFile(hub: Hub, { sha256 }: PackedFile): Buffer | undefined {
  return hub.cache.peek(`file ${sha256}`);
}

export async function readSmallFile(hub: Hub, { sha256 }: PackedFile): Promise<Buffer> {
  const value = framed(sha256, await hub.blobs.get(sha256));
  return hub.cache.put(`file ${sha256}`, { value, bytes: value.length, keptSeconds });
}

export async function* streamLargeFile(hub: Hub, { sha256, size }: PackedFile): AsyncGenerator<Buffer> {
  yield Buffer.from(packHeader(sha256, size));
  yield* await inTurnsIfLarge(size, async () => spooled(hub, await hub.blobs.get(sha256)));
}
