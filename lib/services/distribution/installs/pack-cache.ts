import { LRUCache } from "lru-cache";
import { treeListing } from "@/lib/core/files/tree";
import { packHeader } from "@/lib/core/install/protocol";
import type { Hub } from "@/lib/services/platform/hub";
import type { DeliverableBundle } from "../gate";
import { listBundles } from "../gate/content";

const MIB = 1024 * 1024;
/** About what a hash takes as a string, or an entry's own overhead. */
const SLOT_BYTES = 128;
/** So that purged bytes do not linger in memory. */
const BRIEFLY = { ttl: 5 * 60_000, ttlAutopurge: true };

export interface PackedListing {
  readonly packed: Buffer;
  readonly hashes: readonly string[];
}

function framed(sha256: string, bytes: Uint8Array): Buffer {
  const header = packHeader(sha256, bytes.length);
  // Not from Node's pool, of which a small entry would keep a whole slab alive.
  const packed = Buffer.allocUnsafeSlow(header.length + bytes.length);
  packed.set(bytes, packed.write(header));
  return packed;
}

/**
 * The parts of recent packs, since a team's machines install the same things. All are kept by their hashes, so none goes
 * stale.
 */
class PackCache {
  private readonly listings = new LRUCache<string, PackedListing>({
    ...BRIEFLY,
    maxSize: 4 * MIB,
    sizeCalculation: ({ packed, hashes }) => packed.length + (hashes.length + 2) * SLOT_BYTES,
  });
  private readonly files = new LRUCache<string, Buffer>({
    ...BRIEFLY,
    maxSize: 16 * MIB,
    maxEntrySize: MIB,
    sizeCalculation: (packed) => packed.length + SLOT_BYTES,
  });

  constructor(private readonly hub: Hub) {}

  async listingsOf(bundles: readonly DeliverableBundle[]): Promise<PackedListing[]> {
    const found: PackedListing[] = [];
    const unknown: DeliverableBundle[] = [];
    for (const bundle of new Map(bundles.map((each) => [each.digest, each])).values()) {
      const listing = this.listings.get(bundle.digest);
      if (listing) found.push(listing);
      else unknown.push(bundle);
    }
    for (const [digest, entries] of await listBundles(this.hub, unknown)) {
      const packed = framed(digest.replace("sha256:", ""), Buffer.from(treeListing(entries)));
      const listing = { packed, hashes: entries.map(({ sha256 }) => sha256) };
      // An erased tree lists nothing, and may be recorded again.
      if (entries.length > 0) this.listings.set(digest, listing);
      found.push(listing);
    }
    return found;
  }

  heldFile(sha256: string): Buffer | undefined {
    return this.files.get(sha256);
  }

  async readFile(sha256: string): Promise<Buffer> {
    const packed = framed(sha256, await this.hub.blobs.get(sha256));
    this.files.set(sha256, packed);
    return packed;
  }
}

const byHub = new WeakMap<Hub, PackCache>();

export function packCacheOf(hub: Hub): PackCache {
  const parts = byHub.get(hub) ?? new PackCache(hub);
  byHub.set(hub, parts);
  return parts;
}
