import type { Logger } from "pino";
import type { SharedRows } from "@/lib/services/distribution/shared-rows";
import { DiskCache } from "./disk";
import { Freshness, Reading } from "./freshness";
import { bytesOfData, type Kind, kindIn, Memory } from "./memory";

export interface CacheSettings {
  readonly memoryBytes: number;
  readonly diskBytes: number;
  readonly folder: string;
}

/** A value that was read from the database. */
export interface Read<T> {
  readonly value: T;
  readonly reading: Reading;
}

const ROWS = kindIn<Read<unknown>>("packages", ({ value }) => bytesOfData(value));

/** Being cached never makes content deliverable: a request reaches it only through a catalog that may be served. */
export class Caches {
  readonly freshness = new Freshness();
  readonly memory: Memory;
  readonly disk: DiskCache;

  constructor({ memoryBytes, diskBytes, folder }: CacheSettings, log: Logger) {
    this.memory = new Memory(memoryBytes);
    this.disk = new DiskCache(folder, diskBytes, log);
  }

  /** A value that reflects every change heard of before this call. `load` says what it depends on. */
  async read<T>(kind: Kind<Read<T>>, key: string, load: (reading: Reading) => Promise<T>): Promise<Read<T>> {
    const { freshness, memory } = this;
    const askedAt = freshness.clock;
    const build = async () => {
      const reading = new Reading(freshness);
      return { value: await load(reading), reading };
    };
    for (;;) {
      if (memory.peek(kind, key)?.reading.holds() === false) memory.delete(kind, key);
      const read = await memory.get(kind, key, build);
      // Otherwise it joined a build that a change had overtaken.
      if (read.reading.record.beganAt >= askedAt || read.reading.holds()) return read;
    }
  }

  readonly sharedRows: SharedRows = async <T>(
    topic: string,
    wanted: Parameters<SharedRows>[1],
    load: (keys: string[]) => Promise<ReadonlyMap<string, T>>,
  ) => {
    const found = new Map<string, T>();
    const unknown = new Map<string, Reading>();
    for (const { key, packageId } of wanted) {
      const known = this.memory.peek(ROWS, `${topic} ${key}`);
      if (known?.reading.holds()) found.set(key, known.value as T);
      else unknown.set(key, new Reading(this.freshness, packageId));
    }
    if (unknown.size === 0) return found;
    const loaded = await load([...unknown.keys()]);
    for (const [key, reading] of unknown) {
      const value = loaded.get(key);
      if (value === undefined) continue;
      found.set(key, value);
      this.memory.put(ROWS, `${topic} ${key}`, { value, reading });
    }
    return found;
  };

  /** Purged bytes must not linger, though no request could reach them. */
  erase(): void {
    this.memory.clear();
    this.disk.clear();
  }
}
