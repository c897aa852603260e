import { and, eq, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "@/db/client";
import { isActivePerson, memberships, teams, users } from "@/db/schema/accounts";
import { AppError } from "@/lib/core/errors";

/** "scpeople" in ASCII. */
const PEOPLE_LOCK = "8314613053985877093";

/** Changes to who may do what take turns, so that two admins or owners cannot each count on the other staying. */
export async function lockPeople(tx: Transaction): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${PEOPLE_LOCK}::bigint)`);
}

/** The slugs of the teams with an owner who can sign in. */
export async function ownedTeams(db: Queryable): Promise<Set<string>> {
  const rows = await db
    .selectDistinct({ slug: teams.slug })
    .from(memberships)
    .innerJoin(teams, eq(teams.id, memberships.teamId))
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.role, "owner"), isActivePerson));
  return new Set(rows.map((row) => row.slug));
}

const countAdmins = (db: Queryable) => db.$count(users, and(eq(users.isAdmin, true), isActivePerson));

/** Wraps a change made by hand, and refuses it if it takes the hub's last admin. */
export async function keepingAdmin<T>(tx: Transaction, change: () => Promise<T>): Promise<T> {
  await lockPeople(tx);
  const hadAdmin = (await countAdmins(tx)) > 0;
  const result = await change();
  if (hadAdmin && (await countAdmins(tx)) === 0) {
    throw new AppError("conflict", "last_admin", "The hub needs an admin. Appoint another first.");
  }
  return result;
}

/**
 * As `keepingAdmin`, and refuses to take a team's last owner too. A provider's changes and an admin's suspension are
 * not wrapped in this: when someone has left, their access must end.
 */
export async function keepingAdminAndOwners<T>(tx: Transaction, change: () => Promise<T>): Promise<T> {
  await lockPeople(tx);
  const ownedBefore = await ownedTeams(tx);
  const result = await keepingAdmin(tx, change);
  const owned = await ownedTeams(tx);
  const orphaned = [...ownedBefore].filter((slug) => !owned.has(slug)).sort();
  if (orphaned.length === 0) return result;
  const need = orphaned.length === 1 ? "needs" : "each need";
  const message = `${orphaned.join(", ")} ${need} an owner. Appoint another first.`;
  throw new AppError("conflict", "last_owner", message, { teams: orphaned });
}
