import { and, eq, isNull, sql } from "drizzle-orm";
import { apiTokens } from "@/db/schema/accounts";
import { END_LOGIN } from "@/lib/api/calls/logins";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { endMadeWith, handOver } from "../credentials/made-with";
import { hashSecret } from "../credentials/secrets";
import { isWorkingToken } from "../credentials/working";

/** Whoever holds a token may revoke it, whatever its scopes. One that is not known gets the same answer. */
export async function endLogin(ctx: Context, raw: unknown): Promise<void> {
  const { token, successor } = parseInput(END_LOGIN.body, raw);
  const held = and(eq(apiTokens.secretHash, hashSecret(token)), isNull(apiTokens.revokedAt));
  if ((await ctx.hub.db.$count(apiTokens, held)) === 0) return;
  await inTransaction(ctx, async (tx) => {
    const revoked = await tx.update(apiTokens).set({ revokedAt: sql`now()` }).where(held).returning();
    for (const { id, name, userId } of revoked) {
      const [heir] = successor
        ? await tx
            .select({ id: apiTokens.id })
            .from(apiTokens)
            // Not one that was made with a token, or a thief could keep what they made out of a revocation's reach.
            .where(
              and(
                eq(apiTokens.secretHash, hashSecret(successor)),
                eq(apiTokens.userId, userId),
                isNull(apiTokens.madeWith),
                isWorkingToken,
              ),
            )
        : [];
      if (heir) await handOver(tx, id, heir.id);
      const ended = await endMadeWith(tx, id);
      await tx.record("token.revoked", { id, label: name, ended }, { id, ended }, { actorId: userId });
    }
  });
}
