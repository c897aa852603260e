import { LRUCache } from "lru-cache";

export const MIB = 1024 * 1024;
/** About what an id or a hash takes as a string in a list. */
export const ID_BYTES = 80;
/** About what a record of a few fields takes, or a buffer besides its bytes. */
export const RECORD_BYTES = 300;
/** About what an entry's bookkeeping takes. */
const ENTRY_BYTES = 160;

/** A small buffer is often a window on a larger one, all of which it keeps alive. */
export const bytesHeldBy = (bytes: Uint8Array) => RECORD_BYTES + bytes.buffer.byteLength;

/** About what plain data takes. */
export const bytesOfData = (value: unknown) => RECORD_BYTES + 1.5 * JSON.stringify(value).length;

/** The part of the budget that each cache is sure of. While one needs less, the others use the rest. */
const SHARES = {
  /** Who may read what. */
  access: 0.14,
  /** Each collection as it stands now, and where the pieces of its files on disk begin. */
  catalogs: 0.3,
  /** What is small, and takes a whole package's files to make again. Nothing large belongs here. */
  hashes: 0.3,
  /** What collections share of a package, which takes a query or two to make again. */
  packages: 0.13,
  /** Answers, and the steps on the way to them. */
  answers: 0.13,
};

export type CacheName = keyof typeof SHARES;

/** One kind of value. Define each once, beside the code that makes it. */
export interface Kind<T> {
  /** Keeps its keys apart from those of other kinds. */
  readonly prefix: string;
  readonly cache: CacheName;
  readonly bytesOf: (value: T) => number;
}

let kinds = 0;

export function kindIn<T>(cache: CacheName, bytesOf: (value: T) => number): Kind<T> {
  return { prefix: `${kinds++} `, cache, bytesOf };
}

interface Entry {
  readonly value: unknown;
  readonly edition: number;
}

/**
 * All that delivery keeps in memory, within one budget. A key may have editions, of which only the highest is kept, so
 * that what a change has outdated takes no room.
 */
export class Memory {
  readonly #caches: Record<CacheName, LRUCache<string, Entry>>;
  readonly #building = new Map<string, Promise<unknown>>();

  constructor(private readonly budget: number) {
    const cache = () => new LRUCache<string, Entry>({ maxSize: budget });
    this.#caches = {
      access: cache(),
      catalogs: cache(),
      hashes: cache(),
      packages: cache(),
      answers: cache(),
    };
  }

  get bytes(): number {
    return Object.values(this.#caches).reduce((sum, cache) => sum + cache.calculatedSize, 0);
  }

  peek<T>({ cache, prefix }: Kind<T>, key: string, edition = 0): T | undefined {
    const entry = this.#caches[cache].get(prefix + key);
    return entry?.edition === edition ? (entry.value as T) : undefined;
  }

  put<T>({ cache, prefix, bytesOf }: Kind<T>, key: string, value: T, edition = 0): void {
    if (value === undefined || (this.#caches[cache].peek(prefix + key)?.edition ?? 0) > edition) return;
    const size = Math.ceil(bytesOf(value)) + key.length + ENTRY_BYTES;
    this.#caches[cache].set(prefix + key, { value, edition }, { size });
    while (this.bytes > this.budget) this.#mostOverItsShare().pop();
  }

  delete<T>({ cache, prefix }: Kind<T>, key: string): void {
    this.#caches[cache].delete(prefix + key);
  }

  /** Callers that miss together share one build. One that fails is not kept, so guessed keys push nothing out. */
  get<T>(kind: Kind<T>, key: string, build: () => Promise<T>, edition = 0): T | Promise<T> {
    const known = this.peek(kind, key, edition);
    if (known !== undefined) return known;
    const buildKey = `${kind.prefix}${edition} ${key}`;
    const running = this.#building.get(buildKey) as Promise<T> | undefined;
    if (running) return running;
    const isWanted = () => this.#building.get(buildKey) === building;
    const building: Promise<T> = build()
      .then((value) => {
        if (isWanted()) this.put(kind, key, value, edition);
        return value;
      })
      .finally(() => isWanted() && this.#building.delete(buildKey));
    this.#building.set(buildKey, building);
    return building;
  }

  /** Later callers start their own builds, and what the running ones give is not kept. */
  abandonBuilds(): void {
    this.#building.clear();
  }

  clear(): void {
    this.abandonBuilds();
    for (const cache of Object.values(this.#caches)) cache.clear();
  }

  #mostOverItsShare() {
    const fill = (name: CacheName) => this.#caches[name].calculatedSize / SHARES[name];
    const names = Object.keys(SHARES) as CacheName[];
    return this.#caches[names.reduce((most, name) => (fill(name) > fill(most) ? name : most))];
  }
}
