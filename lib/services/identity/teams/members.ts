import { and, arrayContains, eq, not, sql } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "@/db/client";
import { apiTokens, memberships, users } from "@/db/schema/accounts";
import { ADD_MEMBER, CHANGE_ROLE } from "@/lib/api/calls/teams";
import { SERVICE_ROLES } from "@/lib/core/access/identity";
import { atLeast, type Role, type Scope } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { isId, parseInput } from "@/lib/services/platform/input";
import { labelOfUser } from "@/lib/services/platform/labels";
import { checkNoWider } from "../credentials/tokens";
import { isWorkingToken } from "../credentials/working";
import { findTeam, type Team } from "../find-team";
import { personWithEmail, refuseIfDisabled } from "../people/find";
import { keepingAdminAndOwners, lockPeople } from "../people/last-owner";
import { retireServiceAccount } from "./service-accounts";

export async function listMembers(ctx: Context, slug: string) {
  const team = await findTeam(ctx.hub.db, ctx.actor, slug, "team.read");
  const { id, kind, name, email } = users;
  const { role, groupRole, createdAt: joinedAt } = memberships;
  const suspended = sql<boolean>`${users.disabledAt} is not null`;
  const serviceTokensMade = ctx.hub.db.$count(
    apiTokens,
    and(eq(apiTokens.madeBy, id), eq(apiTokens.teamId, team.id), isWorkingToken),
  );
  const items = await ctx.hub.db
    .select({ id, kind, name, email, role, groupRole, suspended, joinedAt, serviceTokensMade })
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

/** A service token's scopes come from its account's role, so they rise with it. */
async function letTokensPublish(tx: Transaction, ctx: Context, team: Team, userId: string): Promise<void> {
  const scopes: Scope[] = ["read", "publish"];
  const lacking = and(
    eq(apiTokens.userId, userId),
    isWorkingToken,
    not(arrayContains(apiTokens.scopes, scopes)),
  );
  const raised = await tx.update(apiTokens).set({ scopes }).where(lacking);
  if (raised.count > 0 && ctx.actor) checkNoWider(ctx.actor.credential, { scopes, teamId: team.id });
}

/** An admin gives a role to someone who has an account. An owner invites instead, since people choose their teams. */
export function addMember(ctx: Context, slug: string, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.read");
    authorize(ctx.actor, "hub.manage");
    const { email, role } = parseInput(ADD_MEMBER.body, raw);
    await lockPeople(tx);
    const person = await personWithEmail(tx, email);
    if (!person)
      throw new AppError(
        "invalid",
        "unknown_person",
        "Nobody has an account with this address. Invite them instead.",
        { field: "email" },
      );
    refuseIfDisabled(person);
    const added = await tx
      .insert(memberships)
      .values({ teamId: team.id, userId: person.id, role })
      .onConflictDoNothing();
    if (added.count === 0)
      throw new AppError(
        "conflict",
        "already_member",
        `${person.name} is in ${team.slug} already. Change their role in its list of members.`,
        { field: "email" },
      );
    await tx.record("member.added", { ...person, teamId: team.id }, { role });
    return { id: person.id, role };
  });
}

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
      if (member.account.kind === "service" && role === "publisher")
        await letTokensPublish(tx, ctx, team, userId);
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
