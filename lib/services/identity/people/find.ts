import { and, eq, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { identities, scimUsers } from "@/db/schema/identity";
import type { PERSON_STATES } from "@/lib/api/calls/people";
import type { Actor } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { notFound } from "@/lib/services/platform/authorize";
import { isId } from "@/lib/services/platform/input";
import { labelOfUser } from "../../platform/labels";

export type Person = typeof users.$inferSelect;

export function stateOf(person: Pick<Person, "disabledAt" | "offboardedAt">): (typeof PERSON_STATES)[number] {
  if (person.offboardedAt) return "offboarded";
  return person.disabledAt ? "suspended" : "active";
}

export function refuseIfDisabled(person: Person): void {
  if (!person.disabledAt) return;
  const message = `${labelOfUser(person)} is ${stateOf(person)}. Reinstate them first.`;
  throw new AppError("conflict", "account_disabled", message);
}

/** Whether the account is known to belong to its address's owner. An admin's word counts for their own. */
export function ownsAddress(person: Pick<Person, "emailVerified" | "isAdmin">): boolean {
  return person.emailVerified || person.isAdmin;
}

/** Holds for people whom no sign-in or SCIM provider knows. */
export const isUnknownToProviders = sql`(
  not exists (select from ${identities} where ${identities}.user_id = ${users}.id)
  and not exists (select from ${scimUsers} where ${scimUsers}.user_id = ${users}.id))`;

/** In any state. It checks no access. */
export async function findPerson(db: Queryable, actor: Actor, id: string): Promise<Person> {
  const where = and(eq(users.id, id), eq(users.kind, "person"));
  const [person] = isId(id) ? await db.select().from(users).where(where) : [];
  if (!person) throw notFound(actor);
  return person;
}

export async function personWithEmail(db: Queryable, email: string): Promise<Person | undefined> {
  const [person] = await db.select().from(users).where(eq(users.email, email));
  return person;
}
