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
  readonly known: LRUCache<string, WorkedOut<unknown> & { readonly revision: number }>;
  readonly pending: Map<string, Promise<unknown>>;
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

/**
 * Runs `work` once for all who ask by this key and revision, which must name everything that its result depends on.
 * A key keeps one revision.
 */
export async function workOutOnce<T>(
  hub: Hub,
  { key, revision = 0 }: { readonly key: string; readonly revision?: number },
  work: () => Promise<WorkedOut<T>>,
): Promise<T> {
  const { known, pending } = cacheOf(hub);
  const kept = known.get(key);
  if (kept?.revision === revision) return kept.value as T;

  async function workAndKeep() {
    const result = await work();
    const ttl = (result.keptSeconds ?? KEPT_SECONDS) * 1000;
    known.set(key, { ...result, revision }, { size: result.bytes + key.length, ttl });
    return result.value;
  }
  const id = `${key} ${revision}`;
  const working = pending.get(id) ?? workAndKeep().finally(() => pending.delete(id));
  pending.set(id, working);
  return working as Promise<T>;
}
