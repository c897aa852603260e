import { and, eq } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { passwordResets } from "@/db/schema/identity";
import { CHANGE_PROFILE, CHANGE_USER } from "@/lib/api/calls/people";
import { AppError } from "@/lib/core/errors";
import { authorize, authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOfUser } from "@/lib/services/platform/labels";
import { applyGroups } from "../people/apply-groups";
import {
  findPerson,
  isUnknownToProviders,
  type Person,
  personWithEmail,
  refuseIfDisabled,
} from "../people/find";
import { keepingAdminAndOwners, lockPeople } from "../people/last-owner";
import { tellByMail } from "../people/tell";
import { listTeams } from "../teams/teams";
import { requirePassword } from "./sessions";

export async function getProfile(ctx: Context) {
  const { id, name, email, isAdmin, credential } = authorizedAccount(ctx.actor, "account.read");
  const token =
    credential.kind === "token" ? { scopes: credential.scopes, expiresAt: credential.expiresAt } : null;
  return { id, name, email, isAdmin, token, teams: (await listTeams(ctx)).items };
}

function checkAdminChange(person: Person, isAdmin: boolean | undefined): void {
  if (isAdmin) refuseIfDisabled(person);
  if (isAdmin === false && person.adminByGroup) {
    const message = `A group makes ${labelOfUser(person)} an admin. Change the group, or its mapping.`;
    throw new AppError("conflict", "role_from_group", message);
  }
}

/** Links that were mailed to the old address end, and that address hears of the change. */
async function changeAddress(
  tx: EventTransaction,
  { hub }: Context,
  person: Person,
  email: string,
  emailVerified: boolean,
) {
  if (await personWithEmail(tx, email))
    throw new AppError("conflict", "email_taken", "Another account has this address.", { field: "email" });
  await tx.update(users).set({ email, emailVerified }).where(eq(users.id, person.id));
  await tx.delete(passwordResets).where(eq(passwordResets.userId, person.id));
  await tellByMail(
    tx,
    hub,
    person,
    "Your Skillcrib address has changed",
    `You now sign in as ${email}. If that is wrong, tell an admin.`,
  );
}

/** A new address takes the password, and counts as unconfirmed. */
export async function changeProfile(ctx: Context, raw: unknown) {
  const account = authorizedAccount(ctx.actor, "account.manage");
  const { name = account.name, email, currentPassword } = parseInput(CHANGE_PROFILE.body, raw);
  const newEmail = email === account.email ? undefined : email;
  if (newEmail) {
    if ((await ctx.hub.db.$count(users, and(eq(users.id, account.id), isUnknownToProviders))) === 0)
      throw new AppError(
        "conflict",
        "address_from_provider",
        "Your sign-in provider knows you by this address. Ask an admin to change it.",
        { field: "email" },
      );
    await requirePassword(ctx, account.email, currentPassword);
  }
  await inTransaction(ctx, async (tx) => {
    await lockPeople(tx);
    const person = await findPerson(tx, account, account.id);
    await tx.update(users).set({ name }).where(eq(users.id, person.id));
    if (newEmail) await changeAddress(tx, ctx, person, newEmail, false);
    await tx.record("user.changed", person, { name, email: newEmail });
  });
  return { id: account.id, name, email: newEmail ?? account.email, isAdmin: account.isAdmin };
}

export async function changeUser(ctx: Context, id: string, raw: unknown) {
  authorize(ctx.actor, "hub.manage");
  const input = parseInput(CHANGE_USER.body, raw);
  return inTransaction(ctx, async (tx) => {
    await keepingAdminAndOwners(tx, async () => {
      const person = await findPerson(tx, ctx.actor, id);
      checkAdminChange(person, input.isAdmin);
      if (input.email && input.email !== person.email)
        await changeAddress(tx, ctx, person, input.email, true);
      await tx
        .update(users)
        .set({ ...input, ...(input.isAdmin && { adminByGroup: false }) })
        .where(eq(users.id, id));
      await tx.record("user.changed", person, input);
      await applyGroups(tx, [id]);
    });
    const { name, email, isAdmin } = await findPerson(tx, ctx.actor, id);
    return { id, name, email, isAdmin };
  });
}
