import { eq, sql } from "drizzle-orm";
import pMap from "p-map";
import { among } from "@/db/among";
import { batchesOf } from "@/db/batches";
import type { Queryable, Transaction } from "@/db/client";
import { blobs, treeFiles, trees } from "@/db/schema/content";
import { sortByPath, type TreeEntry, type TreeFile, totalSize } from "@/lib/core/files/tree";
import type { Hub } from "@/lib/services/platform/hub";
import { inTurnsIfLarge } from "@/lib/services/platform/large-answers";
import { readBlob } from "@/lib/storage/blobs/read";

const BLOB_CONCURRENCY = 32;

/** A new version must not rest on a damaged copy. */
async function isIntact(hub: Hub, sha256: string): Promise<boolean> {
  const blob = await readBlob(hub.blobs, sha256);
  if (!blob.bytes) hub.log.warn(blob, "A damaged file is being written again");
  return blob.bytes !== undefined;
}

/**
 * Makes the files' bytes durable, ready for `recordTrees`. The lease comes first: from then on the sweeper
 * leaves the blob alone, and if we crash it knows what to clean up.
 */
export async function storeBlobs(
  hub: Hub,
  files: readonly TreeFile[],
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const byHash = new Map(files.map((file) => [file.sha256, file]));
  let done = 0;
  const leasedUntil = sql`now() + interval '6 hours'`;
  // Sorted, so that two publishers lock shared rows in the same order.
  for (const batch of batchesOf([...byHash.values()].sort((a, b) => (a.sha256 < b.sha256 ? -1 : 1)))) {
    const hashes = sql.param(batch.map(({ sha256 }) => sha256));
    const sizes = sql.param(batch.map(({ size }) => size));
    const leased = await hub.db
      .insert(blobs)
      .select(sql`select *, ${leasedUntil} from unnest(${hashes}::text[], ${sizes}::integer[])`)
      .onConflictDoUpdate({ target: blobs.sha256, set: { leasedUntil } })
      .returning({
        sha256: blobs.sha256,
        inTree: sql<boolean>`exists (select from ${treeFiles} f where f.sha256 = ${blobs}.sha256)`,
      });
    const written = new Set(leased.filter((blob) => blob.inTree).map((blob) => blob.sha256));
    const isStored = async ({ sha256 }: TreeFile) => written.has(sha256) && (await isIntact(hub, sha256));
    const stored = await pMap(batch, isStored, { concurrency: BLOB_CONCURRENCY });
    const missing = batch.filter((_, index) => !stored[index]);
    done += batch.length - missing.length;
    const put = async (file: TreeFile) => {
      await hub.blobs.put(file.sha256, file.bytes);
      onProgress?.(++done, byHash.size);
    };
    await pMap(missing, put, { concurrency: BLOB_CONCURRENCY });
  }
}

/** Records trees, by digest, whose blobs are stored. A tree that is already known is left as it is. */
export async function recordTrees(tx: Transaction, all: ReadonlyMap<string, readonly TreeEntry[]>) {
  // Sorted, so that two writers lock shared rows in the same order.
  for (const batch of batchesOf([...all].sort(([a], [b]) => (a < b ? -1 : 1)))) {
    const added = await tx
      .insert(trees)
      .values(
        batch.map(([digest, entries]) => ({ digest, fileCount: entries.length, size: totalSize(entries) })),
      )
      .onConflictDoUpdate({ target: trees.digest, set: { erased: false }, setWhere: eq(trees.erased, true) })
      .returning({ digest: trees.digest });
    const files = added.flatMap(({ digest }) =>
      (all.get(digest) ?? []).map((entry) => ({ ...entry, digest })),
    );
    for (const rows of batchesOf(files)) {
      // A parameter for each value would hold up the serving loop for long.
      const column = (name: keyof (typeof rows)[number]) =>
        sql`${sql.param(rows.map((row) => row[name]))}::text[]`;
      await tx
        .insert(treeFiles)
        .select(
          sql`select * from unnest(${column("digest")}, ${column("path")}, ${column("mode")}, ${column("sha256")})`,
        );
    }
  }
}

/** The entries of many trees at once, by digest, each in path order. */
export async function listTrees(
  db: Queryable,
  digests: readonly string[],
): Promise<Map<string, TreeEntry[]>> {
  const found = new Map<string, TreeEntry[]>(digests.map((digest) => [digest, []]));
  for (const batch of batchesOf([...found.keys()])) {
    const rows = await db
      .select({
        digest: treeFiles.digest,
        entry: { path: treeFiles.path, mode: treeFiles.mode, sha256: treeFiles.sha256, size: blobs.size },
      })
      .from(treeFiles)
      .innerJoin(blobs, eq(blobs.sha256, treeFiles.sha256))
      .where(among(treeFiles.digest, batch));
    for (const { digest, entry } of rows) found.get(digest)?.push(entry as TreeEntry);
  }
  return new Map([...found].map(([digest, entries]) => [digest, sortByPath(entries)]));
}

export async function listTree(db: Queryable, digest: string): Promise<TreeEntry[]> {
  return (await listTrees(db, [digest])).get(digest) ?? [];
}

export function loadFiles(hub: Pick<Hub, "blobs">, entries: readonly TreeEntry[]): Promise<TreeFile[]> {
  const load = async (entry: TreeEntry) => ({ ...entry, bytes: await hub.blobs.get(entry.sha256) });
  return pMap(entries, load, { concurrency: BLOB_CONCURRENCY });
}

export async function loadTree(hub: Hub, digest: string): Promise<TreeFile[]> {
  return loadFiles(hub, await listTree(hub.db, digest));
}

/** A tree as a zip. Large ones are made a few at a time. */
export async function zipOfTree(hub: Hub, digest: string): Promise<Uint8Array> {
  const entries = await listTree(hub.db, digest);
  return inTurnsIfLarge(totalSize(entries), async () =>
    hub.runTask("writeZip", { files: await loadFiles(hub, entries) }),
  );
}
