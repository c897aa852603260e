import { randomUUID } from "node:crypto";
import { desc, eq, sql } from "drizzle-orm";
import { scimTokens } from "@/db/schema/identity";
import { CREATE_SCIM_TOKEN } from "@/lib/api/calls/sign-in";
import { AppError } from "@/lib/core/errors";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { isId, parseInput } from "@/lib/services/platform/input";
import { secretIn } from "../credentials/authenticate";
import { lockCallersToken } from "../credentials/made-with";
import { hashSecret, newSecret, storedFormOf } from "../credentials/secrets";

/** The result's `token` is shown this once. It belongs to nobody, so that no departure can stop provisioning. */
export async function createScimToken(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "hub.manage");
  const { name } = parseInput(CREATE_SCIM_TOKEN.body, raw);
  const id = randomUUID();
  const token = newSecret("scim");
  await inTransaction(ctx, async (tx) => {
    const madeWith = await lockCallersToken(tx, ctx.actor);
    await tx.insert(scimTokens).values({ id, name, madeWith, ...storedFormOf(token) });
    await tx.record("scim_token.created", { id, label: name }, { id });
  });
  return { id, name, token };
}

export async function listScimTokens(ctx: Context) {
  authorize(ctx.actor, "hub.manage");
  const { id, name, hint, createdAt, lastUsedAt } = scimTokens;
  const items = await ctx.hub.db
    .select({ id, name, hint, createdAt, lastUsedAt })
    .from(scimTokens)
    .orderBy(desc(createdAt));
  return { items };
}

export async function revokeScimToken(ctx: Context, id: string): Promise<void> {
  authorize(ctx.actor, "hub.manage");
  await inTransaction(ctx, async (tx) => {
    const [token] = isId(id) ? await tx.delete(scimTokens).where(eq(scimTokens.id, id)).returning() : [];
    if (!token) throw notFound(ctx.actor);
    await tx.record("scim_token.revoked", { id, label: token.name }, { id });
  });
}

/** The context of the provider that holds this token. No other credential opens SCIM. */
export async function providerContext(ctx: Context, authorization: string): Promise<Context> {
  const secret = /^\s*bearer\b/i.test(authorization) ? secretIn(authorization) : "";
  const [token] = await ctx.hub.db
    .update(scimTokens)
    .set({ lastUsedAt: sql`now()` })
    .where(eq(scimTokens.secretHash, hashSecret(secret)))
    .returning();
  if (token) return { ...ctx, actor: null, via: `scim:${token.id}` };
  throw new AppError(
    "unauthenticated",
    "invalid_credentials",
    "Send a SCIM token, which an admin makes in the hub, as a Bearer token.",
  );
}
