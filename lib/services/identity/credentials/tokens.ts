import { randomUUID } from "node:crypto";
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { apiTokens, teams } from "@/db/schema/accounts";
import { CREATE_TOKEN } from "@/lib/api/calls/account";
import {
  type Account,
  type Credential,
  SCOPES,
  type Scope,
  teamLimitOf,
} from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { authorize, authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { daysFromNow, isId, parseInput } from "@/lib/services/platform/input";
import { findTeam } from "../find-team";
import { countMadeWith, endMadeWith, lockCallersToken } from "./made-with";
import { newSecret, storedFormOf } from "./secrets";

interface Grant {
  readonly name: string;
  readonly scopes: Scope[];
  readonly teamId: string | null;
  readonly days: number;
  /** Set for a service account's token. */
  readonly service?: { readonly name: string; readonly madeBy: string };
}

export async function insertToken(
  tx: EventTransaction,
  ctx: Context,
  userId: string,
  secret: string,
  grant: Grant,
) {
  const { name, scopes, teamId, service } = grant;
  const maker = ctx.actor?.credential;
  const asked = daysFromNow(grant.days);
  const expiresAt = maker?.kind === "token" && maker.expiresAt < asked ? maker.expiresAt : asked;
  const id = randomUUID();
  await tx.insert(apiTokens).values({
    id,
    userId,
    name,
    scopes,
    teamId,
    expiresAt,
    madeBy: service?.madeBy,
    madeWith: await lockCallersToken(tx, ctx.actor),
    ...storedFormOf(secret),
  });
  const details = { id, scopes, expiresAt, serviceAccount: service?.name };
  const actorId = service?.madeBy ?? userId;
  await tx.record("token.created", { id, label: name, teamId: service && teamId }, details, { actorId });
  return { id, name, scopes, expiresAt };
}

export function checkNoWider(maker: Credential, grant: Pick<Grant, "scopes" | "teamId">): void {
  if (maker.kind !== "token") return;
  const sameTeam = maker.teamId === null || maker.teamId === grant.teamId;
  if (sameTeam && grant.scopes.every((scope) => maker.scopes.includes(scope))) return;
  throw new AppError(
    "forbidden",
    "insufficient_scope",
    "A token cannot make one that may do more than itself.",
  );
}

/** The result's `token` is shown this once. */
export async function createToken(ctx: Context, raw: unknown) {
  const account = authorizedAccount(ctx.actor, "account.manage");
  const input = parseInput(CREATE_TOKEN.body, raw);
  const scopes = SCOPES.filter((scope) => scope === "read" || input.scopes.includes(scope));
  if (scopes.includes("admin")) authorize(account, "hub.manage");
  if (scopes.includes("admin") && input.team) {
    const message =
      "A token for one team cannot administer the hub. Take the admin scope off, or choose all teams.";
    throw new AppError("invalid", "invalid_input", message, { field: "team" });
  }
  const team = input.team ? await findTeam(ctx.hub.db, account, input.team, "team.read") : undefined;
  const grant = { name: input.name, scopes, teamId: team?.id ?? null, days: input.expiresInDays };
  checkNoWider(account.credential, grant);

  const token = newSecret("token");
  const created = await inTransaction(ctx, (tx) => insertToken(tx, ctx, account.id, token, grant));
  return { ...created, team: team?.slug ?? null, token };
}

/** The account's unrevoked tokens. One that is limited to a team reaches only those with the same limit. */
function tokensOf(account: Account) {
  const teamId = teamLimitOf(account);
  return and(
    eq(apiTokens.userId, account.id),
    isNull(apiTokens.revokedAt),
    teamId ? eq(apiTokens.teamId, teamId) : undefined,
  );
}

export async function listTokens(ctx: Context) {
  const account = authorizedAccount(ctx.actor, "account.manage");
  const { id, name, hint, scopes, createdAt, expiresAt, lastUsedAt } = apiTokens;
  const tokens = await ctx.hub.db
    .select({ id, name, hint, scopes, team: teams.slug, createdAt, expiresAt, lastUsedAt })
    .from(apiTokens)
    .leftJoin(teams, eq(teams.id, apiTokens.teamId))
    .where(tokensOf(account))
    .orderBy(desc(createdAt));
  const ids = tokens.map((token) => token.id);
  const madeWith = await countMadeWith(ctx.hub.db, ids);
  return { items: tokens.map((token) => ({ ...token, made: madeWith(token.id) })) };
}

/** What was made with the token ends too, unless it is revoked `alone`. */
export async function revokeToken(ctx: Context, id: string, { alone = false } = {}): Promise<void> {
  const account = authorizedAccount(ctx.actor, "account.manage");
  // Or whoever stole a token could cut loose what they had made with it.
  if (alone && account.credential.kind !== "session") {
    throw new AppError(
      "forbidden",
      "browser_needed",
      "A token is revoked alone in a browser, not with a token.",
    );
  }
  if (!isId(id)) throw notFound(account);
  await inTransaction(ctx, async (tx) => {
    const [token] = await tx
      .update(apiTokens)
      .set({ revokedAt: sql`now()` })
      .where(and(eq(apiTokens.id, id), tokensOf(account)))
      .returning();
    if (!token) throw notFound(account);
    const ended = alone ? undefined : await endMadeWith(tx, id);
    await tx.record("token.revoked", { id, label: token.name, ended }, { id, ended });
  });
}
