import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packHeader } from "@/lib/core/install/protocol";
import { ownFolder } from "../machine/folders";
import type { Context } from "../terminal/context";
import { ignoringCodes, sha256 } from "../writes/disk";

/** A cache that cannot be used costs only speed. */
export const UNUSABLE = ["EACCES", "EPERM", "EROFS", "ENOSPC", "ENOENT", "ENOTDIR", "EEXIST", "EISDIR"];

const HEADER = /^([0-9a-f]{64}) (\d{1,12})\n$/;
const INDEX = ".index";
/** Fewer blobs get a file each, since every pack adds an index that a miss has to read. */
const FEWEST_PACKED = 64;
/** A pack is read whole, even for one blob. */
const PACK_BYTES = 8 * 1024 * 1024;

type Blobs = Map<string, Buffer>;

/** What a pack says that it holds, by hash. Nothing is checked, and what cannot be read has the hash "". */
export function blobsIn(pack: Buffer): Blobs {
  const blobs: Blobs = new Map();
  for (let offset = 0; offset < pack.length; ) {
    const start = pack.indexOf(0x0a, offset) + 1;
    const header = HEADER.exec(pack.toString("latin1", offset, start));
    const end = header ? start + Number(header[2]) : pack.length;
    blobs.set(header?.[1] ?? "", pack.subarray(start, end));
    offset = end;
  }
  return blobs;
}

function* inPackSizes(blobs: Blobs): Generator<Blobs> {
  let run: Blobs = new Map();
  let size = 0;
  for (const [hash, bytes] of blobs) {
    if (size + bytes.length > PACK_BYTES) {
      yield run;
      [run, size] = [new Map(), 0];
    }
    run.set(hash, bytes);
    size += bytes.length;
  }
  yield run;
}

/**
 * Blobs by their SHA-256, shared by all of a user's projects: one to a file in `blobs/`, or many in `packs/`, beside an
 * index of their hashes. Every read is checked, so a torn write is a miss.
 */
export class BlobCache {
  private readonly loose: string;
  private readonly packs: string;
  private readonly held: Blobs = new Map();
  private readonly openPacks = new Map<string, Blobs>();
  private packsByHash: Map<string, string[]> | undefined;

  constructor(context: Context) {
    this.loose = join(ownFolder("cache", context), "blobs");
    this.packs = join(ownFolder("cache", context), "packs");
  }

  get(hash: string): Buffer | undefined {
    const known = this.held.get(hash);
    if (known) return known;
    for (const pack of this.packsWith(hash)) {
      const bytes = this.hold(hash, this.openPack(pack).get(hash));
      if (bytes) return bytes;
    }
    return this.hold(hash, read(this.loose, hash));
  }

  /** The caller has checked the hashes. */
  putAll(blobs: Blobs): void {
    const fresh: Blobs = new Map();
    for (const [hash, bytes] of blobs) {
      if (this.held.has(hash)) continue;
      this.held.set(hash, bytes);
      fresh.set(hash, bytes);
    }
    for (const run of inPackSizes(fresh)) {
      if (run.size < FEWEST_PACKED) write(this.loose, run);
      else write(this.packs, withIndex(packed(run), run));
    }
  }

  private hold(hash: string, bytes: Buffer | undefined): Buffer | undefined {
    if (!bytes || sha256(bytes) !== hash) return undefined;
    this.held.set(hash, bytes);
    return bytes;
  }

  private packsWith(hash: string): readonly string[] {
    this.packsByHash ??= readIndexes(this.packs);
    return this.packsByHash.get(hash) ?? [];
  }

  private openPack(name: string): Blobs {
    const blobs = this.openPacks.get(name) ?? blobsIn(read(this.packs, name) ?? Buffer.alloc(0));
    this.openPacks.set(name, blobs);
    return blobs;
  }
}

function read(folder: string, name: string): Buffer | undefined {
  // Asked first, since a failed read costs far more, and a first install misses every blob.
  const file = join(folder, name);
  return existsSync(file) ? ignoringCodes(UNUSABLE, () => readFileSync(file)) : undefined;
}

function write(folder: string, files: ReadonlyMap<string, Buffer>): void {
  ignoringCodes(UNUSABLE, () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes, { mode: 0o600 });
  });
}

function packed(blobs: Blobs): Buffer {
  const parts: Buffer[] = [];
  for (const [hash, bytes] of blobs) parts.push(Buffer.from(packHeader(hash, bytes.length)), bytes);
  return Buffer.concat(parts);
}

/** A pack and its index, by their file names. */
function withIndex(pack: Buffer, blobs: Blobs): Map<string, Buffer> {
  const index = [...blobs.keys()].join("\n");
  const name = sha256(index);
  return new Map([
    [name, pack],
    [name + INDEX, Buffer.from(index)],
  ]);
}

/** The packs that claim each hash. There are several once a damaged copy has been fetched again. */
function readIndexes(folder: string): Map<string, string[]> {
  const packsByHash = new Map<string, string[]>();
  const names = ignoringCodes(UNUSABLE, () => readdirSync(folder)) ?? [];
  for (const name of names.filter((each) => each.endsWith(INDEX))) {
    const pack = [name.slice(0, -INDEX.length)];
    for (const hash of read(folder, name)?.toString("latin1").split("\n") ?? []) {
      packsByHash.set(hash, packsByHash.get(hash)?.concat(pack) ?? pack);
    }
  }
  return packsByHash;
}
