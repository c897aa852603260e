import { createHash } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { pMapIterable } from "p-map";
import type { Sql, TransactionSql } from "postgres";
import tar from "tar-stream";
import { newestApplied } from "@/db/migrate";
import { AppError } from "@/lib/core/errors";
import { readBlob } from "@/lib/storage/blobs/read";
import type { BlobStore } from "@/lib/storage/blobs/store";
import { version } from "@/package.json";
import { codeOf } from "../startup-error";
import {
  blobEntry,
  FORMAT,
  MANIFEST_ENTRY,
  type Manifest,
  SUMMARY_ENTRY,
  type Summary,
  tableEntry,
} from "./format";

/** A tar entry needs its size first, so a table goes in pieces. */
const PIECE_BYTES = 8 * 1024 * 1024;
const NEWLINE = 0x0a;

type Add = (name: string, content: Uint8Array | string) => Promise<void>;

async function describe(tx: TransactionSql): Promise<Manifest> {
  const tables = await tx<Manifest["tables"]>`
    select c.relname as name, array_agg(a.attname::text order by a.attnum) as columns
    from pg_class c join pg_attribute a on a.attrelid = c.oid
    where c.relnamespace = 'public'::regnamespace and c.relkind = 'r'
      and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
    group by c.relname order by c.relname`;
  const sequences = await tx<Manifest["sequences"]>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null`;
  const createdAt = new Date().toISOString();
  return { format: FORMAT, release: version, createdAt, schema: await newestApplied(tx), tables, sequences };
}

/** Whole rows only: COPY's text form escapes every newline inside a value. */
async function* piecesOf(rows: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  for await (const chunk of rows) {
    held.push(chunk);
    size += chunk.length;
    if (size < PIECE_BYTES || chunk.at(-1) !== NEWLINE) continue;
    yield Buffer.concat(held);
    held = [];
    size = 0;
  }
  if (size > 0) yield Buffer.concat(held);
}

async function addRecords(tx: TransactionSql, add: Add) {
  await tx`set local datestyle = 'ISO'`;
  const manifest = await describe(tx);
  if (manifest.schema === 0)
    throw new AppError("not_found", "no_hub", "This database holds no hub to back up.");
  await add(MANIFEST_ENTRY, JSON.stringify(manifest, null, 2));

  const hash = createHash("sha256");
  let rows = 0;
  for (const { name, columns } of manifest.tables) {
    let index = 0;
    for await (const piece of piecesOf(await tx`copy ${tx(name)} (${tx(columns)}) to stdout`.readable())) {
      hash.update(piece);
      for (let at = piece.indexOf(NEWLINE); at >= 0; at = piece.indexOf(NEWLINE, at + 1)) rows++;
      await add(tableEntry(name, index++), piece);
    }
  }
  const used = await tx<{ sha256: string }[]>`select distinct sha256 from tree_files order by sha256`;
  return { recordsSha256: hash.digest("hex"), rows, hashes: used.map((row) => row.sha256) };
}

/** The records are one snapshot. Blobs never change, so they can follow after it ends. */
async function addEverything(sql: Sql, blobs: BlobStore, add: Add): Promise<Summary> {
  const { hashes, ...records } = await sql.begin("isolation level repeatable read read only", (tx) =>
    addRecords(tx, add),
  );
  const unreadable: string[] = [];
  for await (const blob of pMapIterable(hashes, (hash) => readBlob(blobs, hash), { concurrency: 8 })) {
    if (blob.bytes) await add(blobEntry(blob.sha256), blob.bytes);
    else unreadable.push(blob.sha256);
  }
  const summary = { ...records, blobs: hashes.length - unreadable.length, unreadable };
  await add(SUMMARY_ENTRY, JSON.stringify(summary, null, 2));
  return summary;
}

function cannotWrite(path: string, error: unknown): unknown {
  const code = codeOf(error);
  if (!code || !/^E(NOSPC|NOENT|ACCES|ROFS|DQUOT|NOTDIR)$/.test(code)) return error;
  return new AppError("unavailable", "backup_unwritable", `Cannot write ${path} (${code}).`);
}

/** Backs up a hub, running or not. `path` appears only once the archive is whole, readable by its owner alone. */
export async function writeBackup(sql: Sql, blobs: BlobStore, path: string): Promise<Summary> {
  if (existsSync(path))
    throw new AppError("conflict", "backup_exists", `${path} exists. Choose another name.`);
  const partial = `${path}.${process.pid}.partial`;
  const pack = tar.pack();
  const written = pipeline(
    pack,
    createGzip({ level: 3 }),
    createWriteStream(partial, { mode: 0o600, flush: true }),
  );
  let writeError: unknown;
  const settled = written.catch((error) => {
    writeError = error;
  });
  const add: Add = (name, content) =>
    new Promise((resolve, reject) => {
      pack.entry({ name }, Buffer.from(content), (error) => (error ? reject(error) : resolve()));
    });

  try {
    const summary = await addEverything(sql, blobs, add);
    pack.finalize();
    await written;
    await rename(partial, path);
    return summary;
  } catch (error) {
    const wasBroken = pack.destroyed;
    pack.destroy();
    await settled;
    throw cannotWrite(path, wasBroken ? (writeError ?? error) : error);
  } finally {
    await rm(partial, { force: true });
  }
}
