import { LRUCache } from "lru-cache";
import type { Hub } from "./hub";

const MAX_BYTES = 48 * 1024 * 1024;
/** Entries expire, so that the text of a purged version leaves memory too. */
const KEPT_SECONDS = 3600;

export interface WorkedOut<T> {
  readonly value: T;
  readonly bytes: number;
  /** For a result that may come out better at the next try. */
  readonly keptSeconds?: number;
}

interface PageCache {
  readonly known: LRUCache<string, WorkedOut<unknown>>;
  readonly pending: Map<string, Promise<WorkedOut<unknown>>>;
}

const caches = new WeakMap<Hub, PageCache>();

function cacheOf(hub: Hub): PageCache {
  const cache = caches.get(hub) ?? {
    known: new LRUCache({ maxSize: MAX_BYTES, ttlAutopurge: true }),
    pending: new Map(),
  };
  caches.set(hub, cache);
  return cache;
}

/** Runs `work` once for all who ask by this key, which must name everything that its result depends on. */
export async function workOutOnce<T>(hub: Hub, key: string, work: () => Promise<WorkedOut<T>>): Promise<T> {
  const { known, pending } = cacheOf(hub);
  async function workAndKeep() {
    const result = await work();
    known.set(key, result, {
      size: result.bytes + key.length,
      ttl: (result.keptSeconds ?? KEPT_SECONDS) * 1000,
    });
    return result;
  }
  if (!known.has(key) && !pending.has(key)) {
    pending.set(
      key,
      workAndKeep().finally(() => pending.delete(key)),
    );
  }
  return (await (known.get(key) ?? pending.get(key)))?.value as T;
}
