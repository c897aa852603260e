import { eq, inArray, lt, sql } from "drizzle-orm";
import { blobs, treeFiles } from "@/db/schema/content";
import { ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";

const BATCH = 200;

/** Locks the rows while it deletes their bytes, so a publisher who wants one waits and then writes it again. */
function sweepBatch(hub: Hub): Promise<number> {
  return inTransaction(ownContext(hub), async (tx) => {
    // The locks must outlast the slowest call to the store, or a late delete could take a blob that was written again.
    await tx.execute(sql`set local idle_in_transaction_session_timeout = '3min'`);
    const expired = await tx
      .select({ sha256: blobs.sha256 })
      .from(blobs)
      .where(lt(blobs.leasedUntil, sql`now()`))
      .limit(BATCH)
      .for("update", { skipLocked: true });
    const hashes = expired.map((blob) => blob.sha256);
    // A second statement, so that it sees any tree committed before the locks were taken.
    const used = await tx
      .selectDistinct({ sha256: treeFiles.sha256 })
      .from(treeFiles)
      .where(inArray(treeFiles.sha256, hashes));
    const kept = used.map((file) => file.sha256);
    const orphans = hashes.filter((hash) => !kept.includes(hash));

    for (const hash of orphans) {
      // The row first: if the connection is lost, so are the locks, and this fails before more bytes go.
      await tx.delete(blobs).where(eq(blobs.sha256, hash));
      await hub.blobs.delete(hash);
    }
    await tx.update(blobs).set({ leasedUntil: null }).where(inArray(blobs.sha256, kept));
    return hashes.length;
  });
}

/** Deletes the blobs that an interrupted or refused publish left behind. */
export async function sweepBlobs(hub: Hub, signal?: AbortSignal): Promise<void> {
  while ((await sweepBatch(hub)) === BATCH) signal?.throwIfAborted();
}
