import { sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { announcements } from "@/db/schema/notifications";
import type { WebhookEvent } from "@/lib/core/publishing/notifications";
import type { Context } from "../context";
import { enqueue } from "../job-queue";

/** Tells webhooks and mailboxes, if the transaction commits. A job works out whom, so the cause waits for none. */
export async function announce(
  tx: Transaction,
  { actor }: Context,
  type: WebhookEvent,
  version: { readonly id: string },
  reason?: string | null,
): Promise<void> {
  const [row] = await tx
    .insert(announcements)
    .values({
      batch: sql`pg_current_xact_id()::text`,
      type,
      versionId: version.id,
      actorId: actor?.id,
      reason,
    })
    .returning({ batch: announcements.batch });
  if (row) await enqueue(tx, "announce", row, { key: `announce:${row.batch}`, lane: "announce" });
}
