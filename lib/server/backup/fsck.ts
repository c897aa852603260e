import { and, eq, ne, sql } from "drizzle-orm";
import { pMapIterable } from "p-map";
import type { Database, Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { blobs as blobRows, treeFiles } from "@/db/schema/content";
import { analyses, bundles, packages, versions } from "@/db/schema/packages";
import { treeDigest } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import { newestApproved } from "@/lib/core/publishing/version-numbers";
import { listTrees } from "@/lib/services/packages/content/trees";
import { readBlob } from "@/lib/storage/blobs/read";
import type { BlobStore } from "@/lib/storage/blobs/store";

export interface Problem {
  readonly code:
    | "blob_missing"
    | "blob_corrupt"
    | "blob_size"
    | "tree_digest"
    | "analysis_missing"
    | "latest_wrong";
  /** A blob's hash, a tree's digest, a version or a package. */
  readonly subject: string;
  /** The versions that it damages, with the file where one is known. */
  readonly affects: readonly string[];
}

const TREES_PER_QUERY = 500;
const label = sql<string>`${teams.slug} || '/' || ${packages.name} || '@' || ${versions.version}`;
const isKept = ne(versions.state, "purged");

/** Each tree that a version needs, as its source or as a bundle. */
function neededTrees(db: Queryable) {
  const sources = db.select({ versionId: versions.id, digest: versions.digest }).from(versions);
  const uses = sources
    .unionAll(db.select({ versionId: bundles.versionId, digest: bundles.digest }).from(bundles))
    .as("uses");
  return db
    .selectDistinct({ digest: uses.digest, label: label.as("label") })
    .from(uses)
    .innerJoin(versions, and(eq(versions.id, uses.versionId), isKept))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .as("needed");
}

async function holdersOf(db: Queryable, sha256: string): Promise<string[]> {
  const needed = neededTrees(db);
  const rows = await db
    .selectDistinct({ label: needed.label, path: treeFiles.path })
    .from(treeFiles)
    .innerJoin(needed, eq(needed.digest, treeFiles.digest))
    .where(eq(treeFiles.sha256, sha256));
  return rows.map((row) => `${row.label} ${row.path}`).sort();
}

async function checkTrees(db: Queryable, problems: Problem[]): Promise<number> {
  const needed = neededTrees(db);
  const all = await db
    .select({
      digest: needed.digest,
      affects: sql<string[]>`array_agg(${needed.label} order by ${needed.label})`,
    })
    .from(needed)
    .groupBy(needed.digest);
  for (let start = 0; start < all.length; start += TREES_PER_QUERY) {
    const batch = all.slice(start, start + TREES_PER_QUERY);
    const entries = await listTrees(
      db,
      batch.map((tree) => tree.digest),
    );
    for (const { digest, affects } of batch) {
      if (treeDigest(entries.get(digest) ?? []) !== digest)
        problems.push({ code: "tree_digest", subject: digest, affects });
    }
  }
  return all.length;
}

async function checkVersions(db: Queryable, problems: Problem[]): Promise<number> {
  const { id, version, state, approvedAt } = versions;
  const rows = await db
    .select({
      id,
      version,
      state,
      approvedAt,
      label,
      latestId: packages.latestVersionId,
      analysed: analyses.versionId,
    })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .leftJoin(analyses, eq(analyses.versionId, id));
  for (const row of rows) {
    if (!row.analysed && row.state !== "purged")
      problems.push({ code: "analysis_missing", subject: row.label, affects: [row.label] });
  }
  for (const [subject, history] of groupBy(rows, (row) => row.label.slice(0, row.label.indexOf("@")))) {
    if ((newestApproved(history)?.id ?? null) !== history[0]?.latestId)
      problems.push({ code: "latest_wrong", subject, affects: [] });
  }
  return rows.length;
}

/** Checks every hash and reference of a hub, running or not. Postgres itself enforces the references between rows. */
export async function fsck(db: Database, blobs: BlobStore) {
  const problems: Problem[] = [];
  const { rows, ...counts } = await db.transaction(
    async (tx) => ({
      trees: await checkTrees(tx, problems),
      versions: await checkVersions(tx, problems),
      rows: await tx
        .select({
          sha256: blobRows.sha256,
          size: blobRows.size,
          used: sql<boolean>`exists (select from ${treeFiles} f where f.sha256 = ${blobRows}.sha256)`,
        })
        .from(blobRows),
    }),
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );

  const used = rows.filter((row) => row.used);
  const read = async ({ sha256, size }: (typeof used)[number]) => {
    const blob = await readBlob(blobs, sha256);
    if (!blob.bytes) return { sha256, code: `blob_${blob.fault}` as const };
    return { sha256, code: blob.bytes.length === size ? undefined : ("blob_size" as const) };
  };
  for await (const { sha256, code } of pMapIterable(used, read, { concurrency: 8 })) {
    const affects = code ? await holdersOf(db, sha256) : [];
    // A blob that nothing holds any more was purged while we checked.
    if (code && affects.length > 0) problems.push({ code, subject: sha256, affects });
  }
  return { ...counts, blobs: used.length, orphans: rows.length - used.length, problems };
}

export type FsckReport = Awaited<ReturnType<typeof fsck>>;
