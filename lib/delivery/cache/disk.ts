import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";
import { mkdir, open, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";

/** What one reader holds in memory at a time. */
const CHUNK_BYTES = 256 * 1024;
/** No file counts for less, which bounds their number, and so the memory that listing them takes. */
const MIN_FILE_BYTES = 32 * 1024;

/** From the first byte to before the second. */
export type Range = readonly [start: number, end: number];

/** Gives nothing once the bytes are gone or replaced. */
export type RangeReader = (range: Range) => Buffer | undefined;

export interface DiskFile {
  readonly size: number;
  read(ranges?: readonly Range[]): AsyncIterable<Buffer>;
}

function* piecesOf(ranges: readonly Range[]): Generator<Range> {
  for (const [start, end] of ranges)
    for (let at = start; at < end; at += CHUNK_BYTES) yield [at, Math.min(at + CHUNK_BYTES, end)];
}

/**
 * It blocks, as nginx does. The system has these small, busy files in memory, and handing three calls to another thread
 * takes the event loop longer than making them.
 */
function readRange(path: string, [start, end]: Range): Buffer {
  const buffer = Buffer.allocUnsafeSlow(end - start);
  const file = openSync(path, "r");
  try {
    if (readSync(file, buffer, 0, buffer.length, start) < buffer.length)
      throw new Error(`${path} was cut short.`);
    return buffer;
  } finally {
    closeSync(file);
  }
}

/** Holds what is too large to keep in memory, within a size. The folder's content means nothing after a restart. */
export class DiskCache {
  /** Each file's path, by its key. */
  readonly #paths: LRUCache<string, string>;
  #clears = 0;
  readonly #remaking = new Map<string, Promise<Uint8Array>>();

  constructor(
    private readonly folder: string,
    maxBytes: number,
    private readonly log: Logger,
  ) {
    this.#paths = new LRUCache({ maxSize: maxBytes, dispose: (path) => this.#remove(path) });
  }

  /** Equal keys mean equal bytes. `remake` gives them again if the file is gone by the time that it is read. */
  async keep(key: string, bytes: Uint8Array, remake: () => Promise<Uint8Array>): Promise<DiskFile> {
    if (!this.#paths.has(key)) await this.#write(key, bytes);
    return this.#fileOf(key, bytes.length, remake);
  }

  /** Replaces what the key held, and gives a reader of the new bytes, or nothing if they cannot be written. */
  async replace(key: string, bytes: Uint8Array): Promise<RangeReader | undefined> {
    return this.#readerOf(key, await this.#write(key, bytes));
  }

  /** A reader of the bytes that the key holds now. */
  find(key: string): RangeReader | undefined {
    return this.#readerOf(key, this.#paths.get(key));
  }

  clear(): void {
    this.#clears++;
    this.#paths.clear();
  }

  #readerOf(key: string, path: string | undefined): RangeReader | undefined {
    if (!path) return undefined;
    return (range) => {
      if (this.#paths.get(key) !== path) return undefined;
      try {
        return readRange(path, range);
      } catch {
        this.#paths.delete(key);
        return undefined;
      }
    };
  }

  #fileOf(key: string, size: number, remake: () => Promise<Uint8Array>): DiskFile {
    return { size, read: (ranges = [[0, size]]) => this.#read(key, ranges, remake) };
  }

  async *#read(key: string, ranges: readonly Range[], remake: () => Promise<Uint8Array>) {
    let bytes: Uint8Array | undefined;
    let file = await this.#open(key);
    if (!file) {
      bytes = await this.#writeAgain(key, remake);
      file = await this.#open(key);
    }
    if (!file) {
      // With a full disk, it is served from memory.
      for (const [start, end] of piecesOf(ranges)) yield Buffer.from(bytes?.subarray(start, end) ?? []);
      return;
    }
    bytes = undefined;
    try {
      for (const [start, end] of piecesOf(ranges)) {
        const { bytesRead, buffer } = await file.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
        if (bytesRead < buffer.length) {
          this.#paths.delete(key);
          throw new Error(`A file in ${this.folder} was cut short.`);
        }
        yield buffer;
      }
    } finally {
      await file.close();
    }
  }

  async #open(key: string) {
    const path = this.#paths.get(key);
    if (!path) return undefined;
    return open(path).catch(() => void this.#paths.delete(key));
  }

  #writeAgain(key: string, remake: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const write = async () => {
      const bytes = await remake();
      if (!this.#paths.has(key)) await this.#write(key, bytes);
      return bytes;
    };
    const running = this.#remaking.get(key) ?? write().finally(() => this.#remaking.delete(key));
    this.#remaking.set(key, running);
    return running;
  }

  async #write(key: string, bytes: Uint8Array): Promise<string | undefined> {
    const size = Math.max(bytes.length, MIN_FILE_BYTES);
    if (size > this.#paths.maxSize) return undefined;
    const [path, clears] = [join(this.folder, randomUUID()), this.#clears];
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(path, bytes, { mode: 0o600 });
      // Otherwise a purge has overtaken it.
      if (clears === this.#clears) {
        this.#paths.set(key, path, { size });
        return path;
      }
    } catch (err) {
      this.log.warn({ err }, "delivery cannot write to its cache on disk");
    }
    this.#remove(path);
    return undefined;
  }

  #remove(path: string): void {
    rm(path, { force: true }).catch((err) => this.log.warn({ err }, "a cached file could not be removed"));
  }
}
