import { eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { identities } from "@/db/schema/identity";
import { AppError } from "@/lib/core/errors";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { labelOfUser } from "@/lib/services/platform/labels";
import { endCredentials } from "../credentials/end-all";
import { applyGroups } from "./apply-groups";
import { findPerson, type Person, stateOf } from "./find";
import { keepingAdmin, lockPeople, ownedTeams } from "./last-owner";
import { tellByMail } from "./tell";

type Decider = NonNullable<Person["disabledBy"]>;

/** An admin's decision outranks the provider's, which therefore cannot undo it. */
async function disable(tx: Transaction, person: Person, by: Decider) {
  const disabledBy = person.disabledBy === "admin" ? "admin" : by;
  await tx
    .update(users)
    .set({ disabledAt: person.disabledAt ?? sql`now()`, disabledBy })
    .where(eq(users.id, person.id));
  return endCredentials(tx, person.id);
}

/** Their roles stay, for their return. */
export async function suspend(tx: EventTransaction, person: Person, by: Decider): Promise<void> {
  const ended = await disable(tx, person, by);
  if (person.disabledAt && (by === "scim" || person.disabledBy === by)) return;
  await tx.record("person.suspended", person, { ended });
}

/** The account's row stays, as the author and approver of what they worked on. */
export async function offboard(tx: EventTransaction, person: Person, by: Decider): Promise<void> {
  const ended = await disable(tx, person, by);
  await tx
    .update(users)
    .set({
      offboardedAt: person.offboardedAt ?? sql`now()`,
      isAdmin: false,
      adminByGroup: false,
      passwordHash: null,
    })
    .where(eq(users.id, person.id));
  await tx.update(identities).set({ groups: [] }).where(eq(identities.userId, person.id));
  await tx.record("person.offboarded", person, { ended, wasAdmin: person.isAdmin });

  const left = await tx.delete(memberships).where(eq(memberships.userId, person.id)).returning();
  for (const { teamId, role } of left) {
    await tx.record("member.removed", { ...person, teamId }, { role, reason: "offboarded" });
  }
}

/** They can sign in again. The credentials that ended stay ended. */
export async function reinstate(tx: EventTransaction, person: Person): Promise<void> {
  if (!person.disabledAt) return;
  // A request that was under way at the suspension may have made one more.
  await endCredentials(tx, person.id);
  await tx
    .update(users)
    .set({ disabledAt: null, disabledBy: null, offboardedAt: null })
    .where(eq(users.id, person.id));
  await tx.record("person.reinstated", person, { was: stateOf(person) });
  await applyGroups(tx, [person.id]);
}

function changeState(
  ctx: Context,
  id: string,
  change: (tx: EventTransaction, person: Person) => Promise<void>,
) {
  authorize(ctx.actor, "hub.manage");
  return inTransaction(ctx, async (tx) => {
    await lockPeople(tx);
    const [before, ownedBefore] = [await findPerson(tx, ctx.actor, id), await ownedTeams(tx)];
    await keepingAdmin(tx, () => change(tx, before));
    const [after, owned] = [await findPerson(tx, ctx.actor, id), await ownedTeams(tx)];
    if (after.disabledAt && !before.disabledAt) {
      const text = `An admin has ${stateOf(after)} your account. Your sign-ins, API tokens and pull keys have ended.`;
      await tellByMail(tx, ctx.hub, after, "Your Skillcrib access has ended", text);
    }
    return {
      id,
      state: stateOf(after),
      teamsWithoutOwner: [...ownedBefore].filter((slug) => !owned.has(slug)).sort(),
    };
  });
}

export async function suspendPerson(ctx: Context, id: string) {
  return changeState(ctx, id, async (tx, person) => {
    if (person.offboardedAt) {
      throw new AppError("conflict", "already_offboarded", `${labelOfUser(person)} is already offboarded.`);
    }
    await suspend(tx, person, "admin");
  });
}

export async function offboardPerson(ctx: Context, id: string) {
  return changeState(ctx, id, (tx, person) => offboard(tx, person, "admin"));
}

export async function reinstatePerson(ctx: Context, id: string) {
  return changeState(ctx, id, (tx, person) => reinstate(tx, person));
}
