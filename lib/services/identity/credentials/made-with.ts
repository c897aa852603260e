import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { type PgColumn, type PgTable, union } from "drizzle-orm/pg-core";
import type { Queryable, Transaction } from "@/db/client";
import { apiTokens, invitations } from "@/db/schema/accounts";
import { pullKeys } from "@/db/schema/collections";
import { passwordResets, scimTokens } from "@/db/schema/identity";
import { trustedPublishers } from "@/db/schema/trusted-publishers";
import type { Actor } from "@/lib/core/access/permissions";
import { unknownSecret } from "./authenticate";
import { isWorkingKey, isWorkingToken } from "./working";

/**
 * The token that a new credential is made with, if any. Its row is held to the commit, so that a revocation
 * either finds the new credential or stops it.
 */
export async function lockCallersToken(tx: Transaction, actor: Actor): Promise<string | null> {
  if (actor?.credential.kind !== "token") return null;
  const { id } = actor.credential;
  const [token] = await tx.select().from(apiTokens).where(eq(apiTokens.id, id)).for("share");
  if (!token || token.revokedAt) throw unknownSecret();
  return id;
}

/** A token and those made with it, at any remove. Revoked ones are included: what they made may live on. */
async function tokenAndDescendants(db: Queryable, tokenId: string, { lock = false } = {}): Promise<string[]> {
  const tokenIds: string[] = [];
  for (let generation = [tokenId]; generation.length > 0; ) {
    tokenIds.push(...generation);
    const query = db
      .select({ id: apiTokens.id })
      .from(apiTokens)
      .where(inArray(apiTokens.madeWith, generation));
    generation = (await (lock ? query.for("no key update") : query)).map(({ id }) => id);
  }
  return tokenIds;
}

function workingMadeWith(tokenIds: string[]) {
  const now = sql`now()`;
  return {
    tokens: and(inArray(apiTokens.madeWith, tokenIds), isWorkingToken),
    keys: and(inArray(pullKeys.madeWith, tokenIds), isWorkingKey),
    scimTokens: inArray(scimTokens.madeWith, tokenIds),
    publishers: inArray(trustedPublishers.madeWith, tokenIds),
    invitations: and(inArray(invitations.madeWith, tokenIds), gt(invitations.expiresAt, now)),
    resets: and(inArray(passwordResets.madeWith, tokenIds), gt(passwordResets.expiresAt, now)),
  };
}

/** Working credentials, counted by kind. A trusted publisher counts as a token. `links` are invitations and password reset links. */
export type CredentialCounts = Record<"tokens" | "keys" | "links", number>;

async function countFor(db: Queryable, tokenId: string): Promise<CredentialCounts> {
  const made = workingMadeWith(await tokenAndDescendants(db, tokenId));
  return {
    tokens:
      (await db.$count(apiTokens, made.tokens)) +
      (await db.$count(scimTokens, made.scimTokens)) +
      (await db.$count(trustedPublishers, made.publishers)),
    keys: await db.$count(pullKeys, made.keys),
    links: (await db.$count(invitations, made.invitations)) + (await db.$count(passwordResets, made.resets)),
  };
}

/** What would end with each of these tokens. Most have made nothing, which one query tells. */
export async function countMadeWith(
  db: Queryable,
  tokenIds: string[],
): Promise<(tokenId: string) => CredentialCounts> {
  const makersIn = (table: PgTable & { madeWith: PgColumn }) =>
    db.select({ id: table.madeWith }).from(table).where(inArray(table.madeWith, tokenIds));
  const makers = await union(
    makersIn(apiTokens),
    makersIn(pullKeys),
    ...[scimTokens, trustedPublishers, invitations, passwordResets].map(makersIn),
  );
  const counts = new Map<unknown, CredentialCounts>();
  for (const { id } of makers) counts.set(id, await countFor(db, String(id)));
  return (tokenId) => counts.get(tokenId) ?? { tokens: 0, keys: 0, links: 0 };
}

/**
 * Ends what was made with a token that this transaction has revoked.
 * The caller must record an event that invalidates caches.
 */
export async function endMadeWith(tx: Transaction, tokenId: string): Promise<CredentialCounts> {
  const made = workingMadeWith(await tokenAndDescendants(tx, tokenId, { lock: true }));
  const revoked = { revokedAt: sql`now()` };
  const tokens = await tx.update(apiTokens).set(revoked).where(made.tokens);
  const keys = await tx.update(pullKeys).set(revoked).where(made.keys);
  const scim = await tx.delete(scimTokens).where(made.scimTokens);
  const publishers = await tx.delete(trustedPublishers).where(made.publishers);
  const invited = await tx.delete(invitations).where(made.invitations);
  const resets = await tx.delete(passwordResets).where(made.resets);
  return {
    tokens: tokens.count + scim.count + publishers.count,
    keys: keys.count,
    links: invited.count + resets.count,
  };
}

/** What was made with one token counts from now on as made with another. */
export async function handOver(tx: Transaction, from: string, to: string): Promise<void> {
  for (const table of [apiTokens, pullKeys, scimTokens, trustedPublishers, invitations, passwordResets])
    await tx.update(table).set({ madeWith: to }).where(eq(table.madeWith, from));
}
