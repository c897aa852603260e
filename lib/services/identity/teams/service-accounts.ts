import { randomUUID } from "node:crypto";
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "@/db/client";
import { apiTokens, memberships, users } from "@/db/schema/accounts";
import { CREATE_SERVICE_ACCOUNT, CREATE_SERVICE_TOKEN } from "@/lib/api/calls/teams";
import type { Role, Scope } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { baseName } from "@/lib/core/files/file-set";
import { NamePool, slugify } from "@/lib/core/text/slug";
import { authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { isId, parseInput } from "@/lib/services/platform/input";
import { endCredentials } from "../credentials/end-all";
import { newSecret } from "../credentials/secrets";
import { checkNoWider, insertToken } from "../credentials/tokens";
import { findTeam, type Team } from "../find-team";
import { lockPeople } from "../people/last-owner";

export interface ServiceAccountRef {
  readonly team: string;
  readonly id: string;
}

function accountsOf(db: Queryable, team: Team) {
  return db
    .select({ id: users.id, name: users.name, role: memberships.role, createdAt: users.createdAt })
    .from(users)
    .innerJoin(memberships, eq(memberships.userId, users.id))
    .where(and(eq(memberships.teamId, team.id), eq(users.kind, "service")))
    .orderBy(users.name);
}

async function lockServiceAccount(tx: Transaction, ctx: Context, ref: ServiceAccountRef) {
  const team = await findTeam(tx, ctx.actor, ref.team, "team.manage");
  await lockPeople(tx);
  const account = (await accountsOf(tx, team)).find(({ id }) => id === ref.id);
  if (!account) throw notFound(ctx.actor);
  return { team, account };
}

export async function listServiceAccounts({ hub: { db }, actor }: Context, slug: string) {
  const team = await findTeam(db, actor, slug, "team.manage");
  const { id, userId, name, hint, scopes, createdAt, expiresAt, lastUsedAt } = apiTokens;
  const tokens = await db
    .select({ id, userId, name, hint, scopes, createdAt, expiresAt, lastUsedAt, madeBy: users.name })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.madeBy))
    .where(and(eq(apiTokens.teamId, team.id), isNull(apiTokens.revokedAt), isNull(apiTokens.ciRun)))
    .orderBy(desc(createdAt));
  const items = (await accountsOf(db, team)).map((account) => ({
    ...account,
    tokens: tokens.filter((token) => token.userId === account.id).map(({ userId: _, ...token }) => token),
  }));
  return { items };
}

/** The wanted name, or the nearest that no service account of the team has. */
export async function freeAccountName(db: Queryable, team: Team, wanted: string): Promise<string> {
  const names = new NamePool();
  for (const { name } of await accountsOf(db, team)) names.take(baseName(name));
  return names.take(slugify(wanted));
}

/** It is named `team/name`, which reads as no person does wherever an author is shown. Lock the people first. */
export async function addServiceAccount<R extends Role>(
  tx: EventTransaction,
  team: Team,
  ownName: string,
  role: R,
) {
  const name = `${team.slug}/${ownName}`;
  if ((await accountsOf(tx, team)).some((account) => account.name === name)) {
    throw new AppError("conflict", "name_taken", `${name} already exists.`, { field: "name" });
  }
  const id = randomUUID();
  await tx.insert(users).values({ id, kind: "service", name });
  await tx.insert(memberships).values({ teamId: team.id, userId: id, role });
  await tx.record("service_account.created", { id, name, email: null, teamId: team.id }, { id, role });
  return { id, name, role };
}

export function createServiceAccount(ctx: Context, slug: string, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.manage");
    const { name, role } = parseInput(CREATE_SERVICE_ACCOUNT.body, raw);
    await lockPeople(tx);
    return addServiceAccount(tx, team, name, role);
  });
}

/** A service account exists for its one team, so leaving that ends it. */
export async function retireServiceAccount(
  tx: EventTransaction,
  team: Team,
  account: { id: string; name: string },
) {
  await tx.delete(memberships).where(eq(memberships.userId, account.id));
  await tx.update(users).set({ disabledAt: sql`now()` }).where(eq(users.id, account.id));
  const details = { id: account.id, ended: await endCredentials(tx, account.id) };
  await tx.record("service_account.removed", { ...account, email: null, teamId: team.id }, details);
}

export function removeServiceAccount(ctx: Context, ref: ServiceAccountRef): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { team, account } = await lockServiceAccount(tx, ctx, ref);
    await retireServiceAccount(tx, team, account);
  });
}

/**
 * The result's `token` is shown this once. It can never make another token, so its maker is always known, and is
 * an author of whatever it submits.
 */
export function createServiceToken(ctx: Context, ref: ServiceAccountRef, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const { team, account } = await lockServiceAccount(tx, ctx, ref);
    const maker = authorizedAccount(ctx.actor, "account.read");
    const { name, expiresInDays: days } = parseInput(CREATE_SERVICE_TOKEN.body, raw);
    const scopes: Scope[] = account.role === "reader" ? ["read"] : ["read", "publish"];
    const grant = { name, scopes, teamId: team.id, days, service: { name: account.name, madeBy: maker.id } };
    checkNoWider(maker.credential, grant);
    const token = newSecret("token");
    return { ...(await insertToken(tx, ctx, account.id, token, grant)), token };
  });
}

export function revokeServiceToken(
  ctx: Context,
  ref: ServiceAccountRef & { readonly tokenId: string },
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { team, account } = await lockServiceAccount(tx, ctx, ref);
    const live = and(
      eq(apiTokens.id, ref.tokenId),
      eq(apiTokens.userId, account.id),
      isNull(apiTokens.revokedAt),
    );
    const [token] = isId(ref.tokenId)
      ? await tx.update(apiTokens).set({ revokedAt: sql`now()` }).where(live).returning()
      : [];
    if (!token) throw notFound(ctx.actor);
    const details = { id: token.id, serviceAccount: account.name };
    await tx.record("token.revoked", { id: token.id, label: token.name, teamId: team.id }, details);
  });
}
