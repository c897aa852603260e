import { z } from "zod";
import type { Queryable, Transaction } from "@/db/client";
import { isActivePerson, users } from "@/db/schema/accounts";
import { Password } from "@/lib/api/calls/account";
import { Email, Label } from "@/lib/api/inputs";
import type { Actor } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { hashPassword } from "../credentials/passwords";

export const NewPerson = z.object({ name: Label, email: Email, password: Password });

export async function createPerson(
  tx: Transaction,
  person: z.output<typeof NewPerson>,
  { isAdmin = false, emailVerified = false } = {},
) {
  const { name, email, password } = person;
  const [user] = await tx
    .insert(users)
    .values({ name, email, isAdmin, emailVerified, passwordHash: await hashPassword(password) })
    .onConflictDoNothing()
    .returning({ id: users.id });
  if (user) return { id: user.id, name, email };
  const message = `${email} already has an account. Sign in, then open this link again.`;
  throw new AppError("conflict", "email_taken", message, { field: "email" });
}

/** An account without a password, for an address that a provider or the operator vouches for. */
export async function addPerson(tx: EventTransaction, { email, name }: { email: string; name?: string }) {
  const [person] = await tx
    .insert(users)
    .values({ email, name: name ?? email.replace(/@.*/, ""), emailVerified: true })
    .returning();
  if (!person) throw new Error("Postgres returned no row for a new person.");
  await tx.record("person.created", person, { id: person.id });
  return person;
}

export function countPeople(db: Queryable): Promise<number> {
  return db.$count(users, isActivePerson);
}

export async function mayApproveAlone({ hub, actor }: { hub: Hub; actor: Actor }): Promise<boolean> {
  return actor?.isAdmin === true && (await countPeople(hub.db)) === 1;
}
