import { and, count, eq, isNotNull, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { passwordResets, scimGroupMembers, scimUsers } from "@/db/schema/identity";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import { isId, parseInput } from "@/lib/services/platform/input";
import { labelOfUser } from "@/lib/services/platform/labels";
import { addPerson } from "../people/create";
import { type Person, personWithEmail } from "../people/find";
import { offboard, reinstate, suspend } from "../people/state";
import type { Endpoint } from "./endpoint";
import { whereOf } from "./filter";
import { noSuch, scimError } from "./protocol";
import { emailIn, nameIn, requiredEmailIn, USER_SEARCH, UserInput, userResource } from "./user-resource";

const scimRowOfUser = eq(scimUsers.userId, users.id);
/** Everyone but service accounts and those whom the provider has deleted. */
const isListed = and(eq(users.kind, "person"), or(isNull(scimUsers.userId), isNotNull(scimUsers.userName)));

function selectUsers(db: Queryable, where: SQL | undefined) {
  return db.select().from(users).leftJoin(scimUsers, scimRowOfUser).where(and(isListed, where));
}

export async function listedUserIds(db: Queryable, where: SQL): Promise<string[]> {
  return (await selectUsers(db, where)).map((row) => row.users.id);
}

async function findUser(db: Queryable, id: string) {
  const [row] = isId(id) ? await selectUsers(db, eq(users.id, id)) : [];
  if (!row) throw noSuch("user");
  return row;
}

async function isNameTaken(tx: Transaction, userName: string, person?: Person): Promise<boolean> {
  const same = sql`lower(${scimUsers.userName}) = lower(${userName})`;
  return (await tx.$count(scimUsers, and(same, person && ne(scimUsers.userId, person.id)))) > 0;
}

async function saveProfile(tx: EventTransaction, person: Person, input: UserInput): Promise<void> {
  const { userName, externalId = null, active, ...attributes } = input;
  const email = emailIn(input) ?? labelOfUser(person);
  const holder = await personWithEmail(tx, email);
  const emailTaken = holder !== undefined && holder.id !== person.id;
  const nameTaken = await isNameTaken(tx, userName, person);
  if (emailTaken || nameTaken) {
    // A deactivation often comes with a new name or address. It must not fail on those.
    if (active === false) return;
    throw scimError("uniqueness", `${nameTaken ? userName : email} belongs to another account.`);
  }

  const profile = { userName, externalId, attributes };
  const [before] = await tx.select().from(scimUsers).where(eq(scimUsers.userId, person.id));
  const stored = before && {
    userName: before.userName,
    externalId: before.externalId,
    attributes: before.attributes,
  };
  if (JSON.stringify(stored) === JSON.stringify(profile)) return;
  await tx
    .insert(scimUsers)
    .values({ userId: person.id, ...profile })
    .onConflictDoUpdate({ target: scimUsers.userId, set: { ...profile, changedAt: sql`now()` } });
  const name = nameIn(input) ?? person.name;
  await tx.update(users).set({ email, name }).where(eq(users.id, person.id));
  const formerEmail = email === person.email ? undefined : person.email;
  if (formerEmail) await tx.delete(passwordResets).where(eq(passwordResets.userId, person.id));
  await tx.record("user.changed", { ...person, email }, { name, userName, externalId, formerEmail });
}

/** A deactivation is never refused, even of the last admin or of a team's last owner. */
async function save(tx: EventTransaction, person: Person, input: UserInput): Promise<void> {
  if (input.active === false) await suspend(tx, person, "scim");
  if (input.active === true && person.disabledBy === "scim") await reinstate(tx, person);
  await saveProfile(tx, person, input);
}

export const USERS: Endpoint = {
  async list({ hub: { db }, url }, query) {
    const where = whereOf(query.filter, USER_SEARCH);
    const [found] = await db
      .select({ total: count() })
      .from(users)
      .leftJoin(scimUsers, scimRowOfUser)
      .where(and(isListed, where));
    const rows = await selectUsers(db, where)
      .orderBy(users.createdAt, users.id)
      .offset(query.startIndex - 1)
      .limit(query.count);
    return { total: found?.total ?? 0, resources: rows.map((row) => userResource(url, row)) };
  },

  read: async (db, ctx, id) => userResource(ctx.url, await findUser(db, id)),

  /** Takes over the account with that address, if the provider does not manage it yet. */
  async create(tx, raw) {
    const input = parseInput(UserInput, raw);
    const email = requiredEmailIn(input);
    const existing = await personWithEmail(tx, email);
    const managed =
      existing &&
      (await tx.$count(scimUsers, and(eq(scimUsers.userId, existing.id), isNotNull(scimUsers.userName))));
    if (managed || (await isNameTaken(tx, input.userName))) {
      throw scimError("uniqueness", `${managed ? email : input.userName} already has an account.`);
    }
    const person = existing ?? (await addPerson(tx, { email, name: nameIn(input) }));
    await save(tx, person, { ...input, active: input.active ?? true });
    return person.id;
  },

  async replace(tx, id, raw) {
    await save(tx, (await findUser(tx, id)).users, parseInput(UserInput, raw));
  },

  async remove(tx, id) {
    await offboard(tx, (await findUser(tx, id)).users, "scim");
    await tx.delete(scimGroupMembers).where(eq(scimGroupMembers.userId, id));
    const forgotten = { userName: null, externalId: null, attributes: {} };
    await tx
      .insert(scimUsers)
      .values({ userId: id, ...forgotten })
      .onConflictDoUpdate({ target: scimUsers.userId, set: forgotten });
  },
};
