import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { CHANGE_ROLE } from "@/lib/api/calls/teams";
import { SERVICE_ROLES } from "@/lib/core/access/identity";
import { atLeast, type Role } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { isId, parseInput } from "@/lib/services/platform/input";
import { labelOfUser } from "@/lib/services/platform/labels";
import { findTeam, type Team } from "../find-team";
import { keepingAdminAndOwners } from "../people/last-owner";
import { retireServiceAccount } from "./service-accounts";

export async function listMembers(ctx: Context, slug: string) {
  const team = await findTeam(ctx.hub.db, ctx.actor, slug, "team.read");
  const { id, kind, name, email } = users;
  const { role, groupRole, createdAt: joinedAt } = memberships;
  const suspended = sql<boolean>`${users.disabledAt} is not null`;
  const items = await ctx.hub.db
    .select({ id, kind, name, email, role, groupRole, suspended, joinedAt })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(memberships.teamId, team.id))
    .orderBy(name);
  return { items };
}

async function findMember(tx: Transaction, ctx: Context, team: Team, userId: string) {
  const where = and(eq(memberships.teamId, team.id), eq(memberships.userId, userId));
  const [member] = isId(userId)
    ? await tx.select().from(memberships).innerJoin(users, eq(users.id, memberships.userId)).where(where)
    : [];
  if (!member) throw notFound(ctx.actor);
  return { ...member.memberships, where, account: member.users, subject: labelOfUser(member.users) };
}

/** The next sign-in would only give the role back. */
function checkGroupAllows({ groupRole, subject }: Awaited<ReturnType<typeof findMember>>, role?: Role): void {
  if (!groupRole || atLeast(role, groupRole)) return;
  const message = `A group gives ${subject} the ${groupRole} role. Change the group, or ask an admin to change its mapping.`;
  throw new AppError("conflict", "role_from_group", message);
}

const ServiceRoleChange = z.object({
  role: z.enum(SERVICE_ROLES, "must be reader or publisher for a service account"),
});

export function changeRole(ctx: Context, slug: string, userId: string, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.manage");
    return keepingAdminAndOwners(tx, async () => {
      const member = await findMember(tx, ctx, team, userId);
      const { role } = parseInput(
        member.account.kind === "service" ? ServiceRoleChange : CHANGE_ROLE.body,
        raw,
      );
      checkGroupAllows(member, role);
      // Choosing the group's own role hands the membership back to the group.
      const handRole = member.groupRole && role !== member.groupRole ? role : null;
      await tx.update(memberships).set({ role, handRole }).where(member.where);
      const details = { from: member.role, to: role };
      await tx.record("member.role_changed", { ...member.account, teamId: team.id }, details);
      return { id: userId, role };
    });
  });
}

/** An owner removes anyone; anyone may leave. */
export function removeMember(ctx: Context, slug: string, userId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.read");
    authorize(ctx.actor, userId === ctx.actor?.id ? "account.manage" : "team.manage", { teamId: team.id });
    await keepingAdminAndOwners(tx, async () => {
      const member = await findMember(tx, ctx, team, userId);
      if (member.account.kind === "service") return retireServiceAccount(tx, team, member.account);
      checkGroupAllows(member);
      await tx.delete(memberships).where(member.where);
      await tx.record("member.removed", { ...member.account, teamId: team.id });
    });
  });
}
