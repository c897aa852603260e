import { eq } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { CHANGE_USER } from "@/lib/api/calls/people";
import { AppError } from "@/lib/core/errors";
import { authorize, authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOfUser } from "@/lib/services/platform/labels";
import { applyGroups } from "../people/apply-groups";
import { findPerson, type Person, refuseIfDisabled } from "../people/find";
import { keepingAdminAndOwners } from "../people/last-owner";
import { listTeams } from "../teams/teams";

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

export async function changeUser(ctx: Context, id: string, raw: unknown) {
  authorize(ctx.actor, "hub.manage");
  const input = parseInput(CHANGE_USER.body, raw);
  return inTransaction(ctx, async (tx) => {
    await keepingAdminAndOwners(tx, async () => {
      const person = await findPerson(tx, ctx.actor, id);
      checkAdminChange(person, input.isAdmin);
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
