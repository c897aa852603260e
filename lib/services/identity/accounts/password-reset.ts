import { and, eq, gt, isNull, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Queryable, Transaction } from "@/db/client";
import { isActivePerson, sessions, users } from "@/db/schema/accounts";
import { passwordResets } from "@/db/schema/identity";
import { Password } from "@/lib/api/calls/account";
import { AppError } from "@/lib/core/errors";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { daysFromNow, parseInput } from "@/lib/services/platform/input";
import { labelOfUser } from "@/lib/services/platform/labels";
import { lockCallersToken } from "../credentials/made-with";
import { hashPassword } from "../credentials/passwords";
import { hashSecret, newSecret } from "../credentials/secrets";
import { findPerson, isUnknownToProviders, refuseIfDisabled } from "../people/find";
import { reinstatePerson } from "../people/state";
import { checkPasswordsOn, passwordsAreOn } from "../providers/passwords-switch";

export async function insertResetLink(
  tx: Transaction,
  userId: string,
  { hours, ...maker }: { hours: number; createdBy?: string; madeWith?: string | null },
) {
  const secret = newSecret("link");
  const expiresAt = daysFromNow(hours / 24);
  const secretHash = hashSecret(secret);
  await tx.insert(passwordResets).values({ secretHash, userId, ...maker, expiresAt });
  return { path: `/reset/${secret}`, secretHash, expiresAt };
}

/** The result's `url` works once, is shown this once, and replaces the person's earlier links. */
export async function createResetLink(ctx: Context, id: string) {
  const admin = authorizedAccount(ctx.actor, "hub.manage");
  await checkPasswordsOn(ctx.hub);
  return inTransaction(ctx, async (tx) => {
    const person = await findPerson(tx, admin, id);
    refuseIfDisabled(person);
    const madeWith = await lockCallersToken(tx, admin);
    await tx.delete(passwordResets).where(eq(passwordResets.userId, id));
    const { path, expiresAt } = await insertResetLink(tx, id, { hours: 24, createdBy: admin.id, madeWith });
    await tx.record("person.reset_link_made", person, { mailed: false, expiresAt });
    return { url: ctx.url + path, expiresAt };
  });
}

/** Offboarding took their password. If no provider knows them either, `resetUrl` is their way back in. */
export async function reinstateWithWayIn(ctx: Context, id: string) {
  const { db } = ctx.hub;
  const changed = await reinstatePerson(ctx, id);
  const isShutOut =
    (await db.$count(users, and(eq(users.id, id), isNull(users.passwordHash), isUnknownToProviders))) > 0;
  return {
    ...changed,
    resetUrl: isShutOut && (await passwordsAreOn(ctx.hub)) ? (await createResetLink(ctx, id)).url : undefined,
  };
}

function linkInvalid(): AppError {
  return new AppError(
    "not_found",
    "link_invalid",
    "This link has expired or was already used. Ask for a new one.",
  );
}

/** An admin's link lasts only while they are one. */
async function personOfLink(db: Queryable, secret: string) {
  const maker = alias(users, "maker");
  const [person] = await db
    .select({ id: users.id, email: users.email, name: users.name })
    .from(passwordResets)
    .innerJoin(users, and(eq(users.id, passwordResets.userId), isActivePerson))
    .leftJoin(maker, eq(maker.id, passwordResets.createdBy))
    .where(
      and(
        eq(passwordResets.secretHash, hashSecret(secret)),
        gt(passwordResets.expiresAt, sql`now()`),
        or(isNull(maker.id), eq(maker.isAdmin, true)),
      ),
    );
  if (!person) throw linkInvalid();
  return person;
}

export async function describeResetLink(ctx: Context, secret: string) {
  return { email: labelOfUser(await personOfLink(ctx.hub.db, secret)) };
}

/** Signs out every browser. */
export async function resetPassword(ctx: Context, secret: string, raw: unknown) {
  const person = await personOfLink(ctx.hub.db, secret);
  const { id } = person;
  await checkPasswordsOn(ctx.hub);
  const passwordHash = await hashPassword(parseInput(z.object({ password: Password }), raw).password);
  await inTransaction(ctx, async (tx) => {
    const taken = await tx.delete(passwordResets).where(eq(passwordResets.userId, id)).returning();
    if (!taken.some((link) => link.secretHash === hashSecret(secret))) throw linkInvalid();
    await tx.update(users).set({ passwordHash }).where(eq(users.id, id));
    await tx.delete(sessions).where(eq(sessions.userId, id));
    await tx.record("user.password_changed", person, { byLink: true }, { actorId: id });
  });
  return { email: labelOfUser(person) };
}
