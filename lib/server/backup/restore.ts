import { pipeline } from "node:stream/promises";
import pMap from "p-map";
import type { Sql, TransactionSql } from "postgres";
import { applyMigrations, lockMigrations, newestKnown } from "@/db/migrate";
import { AppError } from "@/lib/core/errors";
import type { BlobStore } from "@/lib/storage/blobs/store";
import type { Manifest, Summary } from "./format";
import { readBackup, tooNew } from "./read";

export interface Destination {
  readonly sql: Sql;
  readonly blobs: BlobStore;
  /** The folder of this release's migrations. */
  readonly migrations: string;
}

export interface CheckedBackup {
  readonly path: string;
  readonly manifest: Manifest;
  readonly summary: Summary;
}

/** Reads the whole archive, so that a damaged one is refused before anything is written. */
export async function checkBackup(path: string): Promise<CheckedBackup> {
  let manifest: Manifest | undefined;
  for await (const part of readBackup(path)) {
    if (part.kind === "manifest") manifest = part.manifest;
    if (part.kind === "summary" && manifest) return { path, manifest, summary: part.summary };
  }
  throw new Error("A backup that was read to its end has a manifest and a summary.");
}

async function checkEmpty(tx: TransactionSql): Promise<void> {
  const tables = await tx`select from pg_tables where schemaname = 'public'`;
  if (tables.length === 0) return;
  const message =
    "This database already holds tables, and a restore replaces nothing. Use a new data folder or an empty database.";
  throw new AppError("conflict", "database_not_empty", message);
}

/** Tables refer to each other in circles, so references are dropped for the load, and checked as they return. */
async function withoutReferences(tx: TransactionSql, load: () => Promise<void>): Promise<void> {
  const references = await tx<{ table: string; name: string; definition: string }[]>`
    select c.relname as table, k.conname as name, pg_get_constraintdef(k.oid) as definition
    from pg_constraint k join pg_class c on c.oid = k.conrelid
    where k.contype = 'f' and k.connamespace = 'public'::regnamespace`;
  for (const { table, name } of references) await tx`alter table ${tx(table)} drop constraint ${tx(name)}`;
  await load();
  for (const { table, name, definition } of references) {
    await tx`alter table ${tx(table)} add constraint ${tx(name)} ${tx.unsafe(definition)}`;
  }
}

async function load(tx: TransactionSql, blobs: BlobStore, path: string): Promise<void> {
  // Rows go in one piece at a time, as the connection demands, and blobs several at once.
  async function* blobsAfterRows() {
    for await (const part of readBackup(path)) {
      if (part.kind === "blob") yield part;
      if (part.kind !== "rows") continue;
      const { name, columns } = part.table;
      await pipeline([part.rows], await tx`copy ${tx(name)} (${tx(columns)}) from stdin`.writable());
    }
  }
  await pMap(blobsAfterRows(), ({ sha256, bytes }) => blobs.put(sha256, bytes), { concurrency: 16 });
}

/**
 * Fills an empty database and a blob store, in one transaction. It builds the schema that the backup was made
 * with, loads it, and then migrates as an upgrade would.
 */
export async function restoreBackup(
  { sql, blobs, migrations }: Destination,
  { path, manifest }: CheckedBackup,
) {
  if (manifest.schema > newestKnown(migrations)) throw tooNew(path, manifest.release);
  await sql.begin(async (tx) => {
    await lockMigrations(tx);
    await checkEmpty(tx);
    await applyMigrations(tx, migrations, manifest.schema);
    await withoutReferences(tx, () => load(tx, blobs, path));
    for (const { name, value } of manifest.sequences) await tx`select setval(quote_ident(${name}), ${value})`;
    await applyMigrations(tx, migrations);
  });
  await sql`analyze`;
}

/** Puts back the named blobs from a backup, and gives the ones that it held. */
export async function restoreBlobs(
  blobs: BlobStore,
  path: string,
  wanted: ReadonlySet<string>,
): Promise<string[]> {
  const restored: string[] = [];
  for await (const part of readBackup(path)) {
    if (part.kind !== "blob" || !wanted.has(part.sha256)) continue;
    await blobs.put(part.sha256, part.bytes);
    restored.push(part.sha256);
  }
  return restored;
}
