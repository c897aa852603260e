import { eq, sql } from "drizzle-orm";
import { pullKeys } from "@/db/schema/collections";
import { commitChange } from "@/lib/services/platform/changes";
import type { Context } from "@/lib/services/platform/context";
import { audit } from "@/lib/services/platform/events/audit";
import { labelOf } from "@/lib/services/platform/labels";
import { type KeyRef, lockKey } from "./find";

export function revokeKey(ctx: Context, ref: KeyRef): Promise<void> {
  return commitChange(ctx.hub, async (tx) => {
    const { collection, key } = await lockKey(tx, ctx.actor, ref);
    await tx.update(pullKeys).set({ revokedAt: sql`now()` }).where(eq(pullKeys.id, key.id));
    await audit(tx, ctx, "key.revoked", {
      subject: labelOf(collection),
      teamId: collection.teamId,
      details: { id: key.id, name: key.name, owner: key.owner.name },
    });
  });
}
