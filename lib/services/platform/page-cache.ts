import { LRUCache } from "lru-cache";

/** Entries expire, so that the text of a purged version leaves memory too. */
const KEPT_SECONDS = 3600;
/** About what an entry's bookkeeping takes. */
const ENTRY_BYTES = 160;

export interface WorkedOut<T> {
  readonly value: T;
  readonly bytes: number;
  /** For a result that may come out better at the next try, or that should not linger. */
  readonly keptSeconds?: number;
}

/** All that pages and the API keep in memory. A key must name everything that its value depends on. */
export class PageCache {
  readonly #known: LRUCache<string, { readonly value: unknown; readonly revision: number }>;
  readonly #pending = new Map<string, Promise<unknown>>();

  constructor(maxBytes: number) {
    this.#known = new LRUCache({ maxSize: maxBytes, ttlAutopurge: true });
  }

  peek<T>(key: string, revision = 0): T | undefined {
    const kept = this.#known.get(key);
    return kept?.revision === revision ? (kept.value as T) : undefined;
  }

  /** A key keeps one revision. */
  put<T>(key: string, { value, bytes, keptSeconds = KEPT_SECONDS }: WorkedOut<T>, revision = 0): T {
    const size = bytes + key.length + ENTRY_BYTES;
    this.#known.set(key, { value, revision }, { size, ttl: keptSeconds * 1000 });
    return value;
  }

  /** Runs `work` once for all who ask by this key and revision. */
  async get<T>(key: string, work: () => Promise<WorkedOut<T>>, revision = 0): Promise<T> {
    const kept = this.peek<T>(key, revision);
    if (kept !== undefined) return kept;
    const id = `${key} ${revision}`;
    const working =
      this.#pending.get(id) ??
      work()
        .then((result) => this.put(key, result, revision))
        .finally(() => this.#pending.delete(id));
    this.#pending.set(id, working);
    return working as Promise<T>;
  }
}
