import { eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { identities } from "@/db/schema/identity";
import { AppError } from "@/lib/core/errors";
import { authorize } from "@/lib/services/platform/authorize";
import { commitChange } from "@/lib/services/platform/changes";
import type { Context } from "@/lib/services/platform/context";
import { audit, type Cause } from "@/lib/services/platform/events/audit";
import { labelOfUser } from "@/lib/services/platform/labels";
import { endCredentials } from "../credentials/end-all";
import { applyGroups } from "./apply-groups";
import type { Person } from "./find";
import { findPerson, stateOf } from "./find";
import { keepingLeaders } from "./leaders";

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
export async function suspend(tx: Transaction, cause: Cause, person: Person, by: Decider): Promise<void> {
  const ended = await disable(tx, person, by);
  if (person.disabledAt && (by === "scim" || person.disabledBy === by)) return;
  await audit(tx, cause, "person.suspended", { subject: labelOfUser(person), details: { ended } });
}

/** The account's row stays, as the author and approver of what they worked on. */
export async function offboard(tx: Transaction, cause: Cause, person: Person, by: Decider): Promise<void> {
  const subject = labelOfUser(person);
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
  await audit(tx, cause, "person.offboarded", { subject, details: { ended, wasAdmin: person.isAdmin } });

  const left = await tx.delete(memberships).where(eq(memberships.userId, person.id)).returning();
  for (const { teamId, role } of left) {
    await audit(tx, cause, "member.removed", { subject, teamId, details: { role, reason: "offboarded" } });
  }
}

/** They can sign in again. The credentials that ended stay ended. */
export async function reinstate(tx: Transaction, cause: Cause, person: Person): Promise<void> {
  if (!person.disabledAt) return;
  // A request that was under way at the suspension may have made one more.
  await endCredentials(tx, person.id);
  await tx
    .update(users)
    .set({ disabledAt: null, disabledBy: null, offboardedAt: null })
    .where(eq(users.id, person.id));
  await audit(tx, cause, "person.reinstated", {
    subject: labelOfUser(person),
    details: { was: stateOf(person) },
  });
  await applyGroups(tx, cause, [person.id]);
}

function changeState(ctx: Context, id: string, change: (tx: Transaction, person: Person) => Promise<void>) {
  authorize(ctx.actor, "hub.manage");
  return commitChange(ctx.hub, async (tx) => {
    await keepingLeaders(tx, async () => change(tx, await findPerson(tx, ctx.actor, id)));
    return { id, state: stateOf(await findPerson(tx, ctx.actor, id)) };
  });
}

export async function suspendPerson(ctx: Context, id: string) {
  return changeState(ctx, id, async (tx, person) => {
    if (person.offboardedAt) {
      throw new AppError("conflict", "already_offboarded", `${labelOfUser(person)} is already offboarded.`);
    }
    await suspend(tx, ctx, person, "admin");
  });
}

export async function offboardPerson(ctx: Context, id: string) {
  return changeState(ctx, id, (tx, person) => offboard(tx, ctx, person, "admin"));
}

export async function reinstatePerson(ctx: Context, id: string) {
  return changeState(ctx, id, (tx, person) => reinstate(tx, ctx, person));
}
