import { LRUCache } from "lru-cache";

export const MIB = 1024 * 1024;
/** About what an entry's bookkeeping takes. */
const ENTRY_BYTES = 128;

/** Keeps the most recently used values within a size. Callers that miss together share one build. */
export class Cache<T> {
  readonly #values: LRUCache<string, NonNullable<T>>;
  readonly #building = new Map<string, Promise<T>>();

  constructor(maxBytes: number, bytesOf: (value: NonNullable<T>) => number) {
    this.#values = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: (value, key) => Math.ceil(bytesOf(value)) + key.length + ENTRY_BYTES,
    });
  }

  peek(key: string): T | undefined {
    return this.#values.get(key);
  }

  put(key: string, value: T): void {
    if (value !== undefined && value !== null) this.#values.set(key, value);
  }

  /** A build that fails or finds nothing is not remembered, so guessed keys cannot push real ones out. */
  get(key: string, build: () => Promise<T>): T | Promise<T> {
    const known = this.#values.get(key) ?? this.#building.get(key);
    if (known !== undefined) return known;
    const building = build()
      .then((value) => {
        this.put(key, value);
        return value;
      })
      .finally(() => this.#building.delete(key));
    this.#building.set(key, building);
    return building;
  }
}
