import { and, eq, isNull } from "drizzle-orm";
import { pullKeys } from "@/db/schema/collections";
import { ROTATE_KEY } from "@/lib/api/calls/keys";
import { AppError } from "@/lib/core/errors";
import { lockCallersToken } from "@/lib/services/identity/credentials/made-with";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { type IssuedKey, issueKey } from "./create";
import { type KeyRef, lockKey } from "./find";

const HOUR_MS = 60 * 60 * 1000;

export type RotatedKey = IssuedKey & { readonly replaces: { readonly id: string; readonly expiresAt: Date } };

/** Issues a key with the same owner, name and lifetime, and ends the old one after the overlap. */
export function rotateKey(ctx: Context, ref: KeyRef, raw: unknown = {}): Promise<RotatedKey> {
  return inTransaction(ctx, async (tx) => {
    const { collection, key } = await lockKey(tx, ctx.actor, ref);
    const { overlapHours } = parseInput(ROTATE_KEY.body, raw);
    if (key.owner.kind === "person" && key.owner.id !== ctx.actor?.id) {
      throw new AppError(
        "forbidden",
        "forbidden",
        "Only its owner can rotate a personal key. You may revoke it.",
      );
    }

    const madeWith = await lockCallersToken(tx, ctx.actor);
    const now = Date.now();
    const expiresAt = new Date(Math.min(now + overlapHours * HOUR_MS, key.expiresAt?.getTime() ?? Infinity));
    await tx
      .update(pullKeys)
      .set({ rotatedAt: new Date(now), formerExpiry: key.expiresAt })
      .where(and(eq(pullKeys.id, key.id), isNull(pullKeys.rotatedAt)));
    const [rotated] = await tx.update(pullKeys).set({ expiresAt }).where(eq(pullKeys.id, key.id)).returning();
    const lifetime = rotated?.formerExpiry ? rotated.formerExpiry.getTime() - key.createdAt.getTime() : null;
    const issued = await issueKey(tx, {
      collectionId: collection.id,
      ownerId: key.owner.id,
      madeWith,
      name: key.name,
      expiresAt: lifetime === null ? null : new Date(now + lifetime),
    });
    const replaces = { id: key.id, expiresAt };
    await tx.record(
      "key.rotated",
      { ...collection, keyId: key.id },
      { id: issued.id, name: key.name, replaces },
    );
    return { ...issued, replaces };
  });
}
