import { and, eq, inArray, ne, notExists, sql } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Transaction } from "@/db/client";
import { blobs, treeFiles, trees } from "@/db/schema/content";
import { bundles, versions } from "@/db/schema/packages";
import { enqueue } from "../platform/job-queue";

const isKept = ne(versions.state, "purged");

/** Empties the trees that nothing else uses. The next sweep takes the blobs that only they held. */
export async function eraseTrees(tx: Transaction, digests: string[]): Promise<void> {
  // Locked first, so that the next statement sees a version that was being published with one of them.
  await tx.select().from(trees).where(inArray(trees.digest, digests)).orderBy(trees.digest).for("update");
  const asSource = tx
    .select()
    .from(versions)
    .where(and(eq(versions.digest, trees.digest), isKept));
  const asBundle = tx
    .select()
    .from(bundles)
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .where(and(eq(bundles.digest, trees.digest), isKept));
  const erased = await tx
    .update(trees)
    .set({ erased: true })
    .where(and(inArray(trees.digest, digests), notExists(asSource), notExists(asBundle)))
    .returning({ digest: trees.digest });
  const files = await tx
    .delete(treeFiles)
    .where(
      inArray(
        treeFiles.digest,
        erased.map((tree) => tree.digest),
      ),
    )
    .returning({ sha256: treeFiles.sha256 });
  for (const batch of batchesOf([...new Set(files.map((file) => file.sha256))].sort())) {
    await tx
      .update(blobs)
      .set({ leasedUntil: sql`now() - interval '1 second'` })
      .where(inArray(blobs.sha256, batch));
  }
  // Finishes the erasing, should the caller's own sweep fail or the hub stop first.
  await enqueue(tx, "tidy", {});
}
