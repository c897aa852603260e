import { randomUUID } from "node:crypto";
import { and, eq, lt, ne, sql } from "drizzle-orm";
import { z } from "zod";
import { sessions, users } from "@/db/schema/accounts";
import { signInAttempts } from "@/db/schema/hub";
import { passwordResets } from "@/db/schema/identity";
import { CHANGE_PASSWORD } from "@/lib/api/calls/account";
import { Email } from "@/lib/api/inputs";
import type { ProviderId } from "@/lib/core/access/identity";
import { AppError } from "@/lib/core/errors";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { daysFromNow, parseInput } from "@/lib/services/platform/input";
import { hashPassword, passwordMatches } from "../credentials/passwords";
import { countSignIn } from "../credentials/rate-limits";
import type { Person } from "../people/find";
import { checkPasswordsOn } from "../providers/passwords-switch";

export const SESSION_DAYS = 30;

export async function startSession(tx: EventTransaction, person: Person, method: ProviderId | "password") {
  const id = randomUUID();
  await tx.insert(sessions).values({ id, userId: person.id, method, expiresAt: daysFromNow(SESSION_DAYS) });
  await tx.record("user.signed_in", person, { method }, { actorId: person.id });
  return id;
}

async function personWithPassword(ctx: Context, email: string, password: string) {
  await checkPasswordsOn(ctx.hub);
  const takeBack = await countSignIn(ctx, email);
  const [user] = await ctx.hub.db
    .select()
    .from(users)
    .where(and(eq(users.email, email), eq(users.kind, "person")));
  if (!(await passwordMatches(password, user?.passwordHash))) return undefined;
  await takeBack();
  // Only someone who knows the password learns this.
  if (user?.disabledAt)
    throw new AppError(
      "unauthenticated",
      "account_disabled",
      "Your account is suspended. Ask an admin of this hub.",
    );
  return user;
}

const SignIn = z.object({ email: Email, password: z.string() });

export async function signInWithPassword(ctx: Context, raw: unknown): Promise<{ sessionId: string }> {
  const { email, password } = parseInput(SignIn, raw);
  const user = await personWithPassword(ctx, email, password);
  if (!user)
    throw new AppError("unauthenticated", "wrong_password", "The email address or password is wrong.");
  return { sessionId: await inTransaction(ctx, (tx) => startSession(tx, user, "password")) };
}

export async function endSession(hub: Hub, sessionId: string): Promise<void> {
  await hub.db.delete(sessions).where(eq(sessions.id, sessionId));
}

export async function requirePassword(ctx: Context, email: string | null, password = ""): Promise<void> {
  if (await personWithPassword(ctx, email ?? "", password)) return;
  throw new AppError("invalid", "wrong_password", "That is not your current password.", {
    field: "currentPassword",
  });
}

/** Signs out every other browser. */
export async function changePassword(ctx: Context, raw: unknown): Promise<void> {
  const account = authorizedAccount(ctx.actor, "account.manage");
  const { currentPassword, newPassword } = parseInput(CHANGE_PASSWORD.body, raw);
  await requirePassword(ctx, account.email, currentPassword);
  const passwordHash = await hashPassword(newPassword);
  await inTransaction(ctx, async (tx) => {
    await tx.update(users).set({ passwordHash }).where(eq(users.id, account.id));
    await tx
      .delete(sessions)
      .where(and(eq(sessions.userId, account.id), ne(sessions.id, account.credential.id)));
    await tx.delete(passwordResets).where(eq(passwordResets.userId, account.id));
    await tx.record("user.password_changed", account);
  });
}

export async function forgetExpiredSignIns({ db }: Hub): Promise<void> {
  await db.delete(sessions).where(lt(sessions.expiresAt, sql`now()`));
  await db.delete(passwordResets).where(lt(passwordResets.expiresAt, sql`now()`));
  await db.delete(signInAttempts).where(lt(signInAttempts.expiresAt, sql`now()`));
}
