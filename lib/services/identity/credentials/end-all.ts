import { and, eq, isNull, or, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { apiTokens, invitations, sessions } from "@/db/schema/accounts";
import { pullKeys } from "@/db/schema/collections";
import { passwordResets } from "@/db/schema/identity";
import { deviceLogins } from "@/db/schema/logins";

/**
 * Ends for good everything that lets anyone act as this account.
 * The caller must record an event that invalidates caches.
 */
export async function endCredentials(tx: Transaction, userId: string) {
  const revoked = { revokedAt: sql`now()` };
  // Before the tokens, since an approved login that is being collected becomes one.
  await tx.delete(deviceLogins).where(eq(deviceLogins.userId, userId));
  const signIns = await tx.delete(sessions).where(eq(sessions.userId, userId));
  const tokens = await tx
    .update(apiTokens)
    .set(revoked)
    .where(and(eq(apiTokens.userId, userId), isNull(apiTokens.revokedAt)));
  const keys = await tx
    .update(pullKeys)
    .set(revoked)
    .where(and(eq(pullKeys.ownerId, userId), isNull(pullKeys.revokedAt)));
  // Links that they made for others would let them back in under another name.
  await tx.delete(invitations).where(eq(invitations.createdBy, userId));
  await tx
    .delete(passwordResets)
    .where(or(eq(passwordResets.userId, userId), eq(passwordResets.createdBy, userId)));
  return { signIns: signIns.count, tokens: tokens.count, keys: keys.count };
}
