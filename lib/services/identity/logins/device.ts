import { randomInt } from "node:crypto";
import { and, eq, gt, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { deviceLogins } from "@/db/schema/logins";
import { CLAIM_LOGIN, START_LOGIN } from "@/lib/api/calls/logins";
import { SCOPES } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { authorize, authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { hashSecret, newSecret } from "../credentials/secrets";
import { insertToken } from "../credentials/tokens";

const WAIT_SECONDS = 600;
const POLL_SECONDS = 2;
export const LOGIN_DAYS = 90;
/** No vowels, so no words, and nothing that looks like a digit. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

const DecisionInput = z.object({ code: z.string(), decision: z.enum(["approved", "denied"]) });

const isLive = gt(deviceLogins.expiresAt, sql`now()`);
const grouped = (letters: string) => `${letters.slice(0, 4)}-${letters.slice(4)}`;

function waitingWith(typed: string) {
  const code = grouped(typed.toUpperCase().replace(/[^A-Z]/g, ""));
  return and(eq(deviceLogins.code, code), eq(deviceLogins.state, "pending"), isLive);
}

function expired(): AppError {
  return new AppError(
    "not_found",
    "login_expired",
    'This code has expired or was used. Run "skillcrib login" again.',
  );
}

/** The client's first step. It shows `code` and `url`, and keeps `secret` to collect its token with. */
export async function startLogin({ hub, address, url }: Context, raw: unknown) {
  const input = parseInput(START_LOGIN.body, raw);
  const scopes = SCOPES.filter((scope) => scope === "read" || input.scopes.some((asked) => asked === scope));
  const secret = newSecret("link");
  const code = grouped(Array.from({ length: 8 }, () => LETTERS[randomInt(LETTERS.length)]).join(""));
  const expiresAt = sql`now() + make_interval(secs => ${WAIT_SECONDS})`;
  await hub.db.delete(deviceLogins).where(lt(deviceLogins.expiresAt, sql`now()`));
  await hub.db
    .insert(deviceLogins)
    .values({ code, secretHash: hashSecret(secret), name: input.name, scopes, address, expiresAt });
  return { secret, code, url: `${url}/device?code=${code}`, expiresIn: WAIT_SECONDS, interval: POLL_SECONDS };
}

/** What waits under a code, for the person who is to decide. */
export async function describeLogin(ctx: Context, typed: string) {
  authorize(ctx.actor, "account.manage");
  const { code, name, scopes, address, createdAt } = deviceLogins;
  const [login] = await ctx.hub.db
    .select({ code, name, scopes, address, createdAt })
    .from(deviceLogins)
    .where(waitingWith(typed));
  return login && { ...login, isFromHere: login.address === ctx.address };
}

export async function decideLogin(ctx: Context, raw: unknown) {
  const account = authorizedAccount(ctx.actor, "account.manage");
  if (account.credential.kind !== "session") {
    throw new AppError("forbidden", "browser_needed", "A login is approved in a browser, not with a token.");
  }
  const { code, decision } = parseInput(DecisionInput, raw);
  const decided = await ctx.hub.db
    .update(deviceLogins)
    .set({ state: decision, userId: account.id })
    .where(waitingWith(code))
    .returning({ code: deviceLogins.code });
  if (decided.length === 0) throw expired();
  return { decision };
}

/** The client asks until someone has decided. The token is made now, so it is never stored, and given once. */
export async function claimLogin(ctx: Context, raw: unknown) {
  const mine = and(eq(deviceLogins.secretHash, hashSecret(parseInput(CLAIM_LOGIN.body, raw).secret)), isLive);
  return inTransaction({ ...ctx, actor: null }, async (tx) => {
    const [login] = await tx.select().from(deviceLogins).where(mine).for("update");
    if (!login) throw expired();
    if (login.state !== "approved" || !login.userId) return { state: login.state };
    await tx.delete(deviceLogins).where(mine);
    const token = newSecret("token");
    const grant = { name: login.name, scopes: login.scopes, teamId: null, days: LOGIN_DAYS };
    const { scopes, expiresAt } = await insertToken(tx, { ...ctx, actor: null }, login.userId, token, grant);
    return { state: login.state, token, scopes, expiresAt };
  });
}
