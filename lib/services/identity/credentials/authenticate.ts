import { and, eq, gt, isNull, sql } from "drizzle-orm";
import { prepared } from "@/db/client";
import { apiTokens, memberships, sessions, users } from "@/db/schema/accounts";
import { pullKeys } from "@/db/schema/collections";
import type { Account, Credential } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import type { Hub } from "@/lib/services/platform/hub";
import { hashSecret, isKeyLike } from "./secrets";

const accountRows = prepared((db) =>
  db
    .select({ user: users, membership: memberships })
    .from(users)
    .leftJoin(memberships, eq(memberships.userId, users.id))
    .where(and(eq(users.id, sql.placeholder("userId")), isNull(users.disabledAt)))
    .prepare("account"),
);

export async function loadAccount(hub: Hub, userId: string, credential: Credential): Promise<Account | null> {
  const rows = await accountRows(hub.db).execute({ userId });
  if (!rows[0]) return null;
  const { id, name, email, isAdmin } = rows[0].user;
  const roles = rows.flatMap(({ membership }) =>
    membership ? [[membership.teamId, membership.role] as const] : [],
  );
  return { id, name, email, isAdmin, roles: Object.fromEntries(roles), credential };
}

export async function accountOfSession(hub: Hub, sessionId: string): Promise<Account | null> {
  const [session] = await hub.db
    .select()
    .from(sessions)
    .where(and(eq(sessions.id, sessionId), gt(sessions.expiresAt, sql`now()`)));
  return session ? loadAccount(hub, session.userId, { kind: "session", id: session.id }) : null;
}

const LAST_USE_PRECISION_MS = 60_000;

async function accountOfToken(hub: Hub, secretHash: string): Promise<Account | null> {
  const [token] = await hub.db
    .select()
    .from(apiTokens)
    .where(and(eq(apiTokens.secretHash, secretHash), isNull(apiTokens.revokedAt)));
  if (!token) return null;
  const { id, scopes, teamId, madeBy, ciRun, expiresAt } = token;
  if (expiresAt <= new Date()) {
    const message = `This token expired on ${expiresAt.toISOString().slice(0, 10)}. Make a new one.`;
    throw new AppError("unauthenticated", "token_expired", message);
  }
  if (Date.now() - (token.lastUsedAt?.getTime() ?? 0) > LAST_USE_PRECISION_MS)
    await hub.db.update(apiTokens).set({ lastUsedAt: sql`now()` }).where(eq(apiTokens.id, id));
  return loadAccount(hub, token.userId, { kind: "token", id, scopes, teamId, madeBy, ciRun, expiresAt });
}

const keyRow = prepared((db) =>
  db
    .select()
    .from(pullKeys)
    .where(and(eq(pullKeys.secretHash, sql.placeholder("secretHash")), isNull(pullKeys.revokedAt)))
    .prepare("key"),
);

async function accountOfKey(hub: Hub, secretHash: string): Promise<Account | null> {
  const [key] = await keyRow(hub.db).execute({ secretHash });
  if (!key || (key.expiresAt && key.expiresAt <= new Date())) return null;
  const { id, collectionId, expiresAt } = key;
  return loadAccount(hub, key.ownerId, { kind: "key", id, collectionId, expiresAt });
}

export function unknownSecret(): AppError {
  return new AppError(
    "unauthenticated",
    "invalid_credentials",
    "This token or key is unknown or was revoked.",
  );
}

/** The account behind an API token or a pull key. A bad one is refused, never taken as anonymous. */
export async function accountOfSecret(hub: Hub, secret: string): Promise<Account> {
  const secretHash = hashSecret(secret);
  // The bootstrap token is the operator's own text, and may begin like a key.
  const key = isKeyLike(secret) ? await accountOfKey(hub, secretHash) : null;
  const account = key ?? (await accountOfToken(hub, secretHash));
  if (account) return account;
  throw unknownSecret();
}

/** The secret in an `Authorization` header: a Bearer value, or Basic's password (or its lone user name). */
export function secretIn(authorization: string): string {
  const [, scheme, value = ""] = /^(bearer|basic)\s+(\S.*)$/i.exec(authorization.trim()) ?? [];
  if (scheme?.toLowerCase() !== "basic") return value;
  const [user = "", ...rest] = Buffer.from(value, "base64").toString().split(":");
  return rest.join(":") || user;
}
