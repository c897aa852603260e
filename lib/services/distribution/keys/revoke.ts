import { eq, sql } from "drizzle-orm";
import { pullKeys } from "@/db/schema/collections";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { type KeyRef, lockKey } from "./find";

export function revokeKey(ctx: Context, ref: KeyRef): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { collection, key } = await lockKey(tx, ctx.actor, ref);
    await tx.update(pullKeys).set({ revokedAt: sql`now()` }).where(eq(pullKeys.id, key.id));
    await tx.record(
      "key.revoked",
      { ...collection, keyId: key.id },
      { id: key.id, name: key.name, owner: key.owner.name },
    );
  });
}
