import { randomUUID } from "node:crypto";
import { and, desc, eq, gt, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { invitations, isActivePerson, memberships, teams, users } from "@/db/schema/accounts";
import { CREATE_INVITATION } from "@/lib/api/calls/teams";
import { AppError } from "@/lib/core/errors";
import { authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { daysFromNow, isId, parseInput } from "@/lib/services/platform/input";
import { lockCallersToken } from "../credentials/made-with";
import { hashSecret, newSecret } from "../credentials/secrets";
import { findTeam } from "../find-team";
import { createPerson, NewPerson } from "../people/create";
import { checkPasswordsOn } from "../providers/passwords-switch";

const INVITATION_DAYS = 7;
const isOpen = gt(invitations.expiresAt, sql`now()`);

/** The result's `url` works once, and is shown this once. */
export function createInvitation(ctx: Context, slug: string, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.manage");
    const inviter = authorizedAccount(ctx.actor, "account.read");
    const { role, email = null } = parseInput(CREATE_INVITATION.body, raw);
    const secret = newSecret("link");
    const invitation = { id: randomUUID(), role, email, expiresAt: daysFromNow(INVITATION_DAYS) };
    await tx.insert(invitations).values({
      ...invitation,
      secretHash: hashSecret(secret),
      teamId: team.id,
      createdBy: inviter.id,
      madeWith: await lockCallersToken(tx, inviter),
    });
    const label = email ?? slug;
    await tx.record("invitation.created", { id: invitation.id, label, teamId: team.id }, invitation);
    return { ...invitation, url: `${ctx.url}/invite/${secret}` };
  });
}

export async function listInvitations(ctx: Context, slug: string) {
  const team = await findTeam(ctx.hub.db, ctx.actor, slug, "team.manage");
  const { id, role, email, createdAt, expiresAt } = invitations;
  const items = await ctx.hub.db
    .select({
      id,
      role,
      email,
      createdAt,
      expiresAt,
      works: sql<boolean>`${users.isAdmin} or ${memberships.role} is not distinct from 'owner'`,
    })
    .from(invitations)
    .innerJoin(users, eq(users.id, invitations.createdBy))
    .leftJoin(memberships, and(eq(memberships.teamId, team.id), eq(memberships.userId, users.id)))
    .where(and(eq(invitations.teamId, team.id), isOpen))
    .orderBy(desc(createdAt));
  return { items };
}

export function withdrawInvitation(ctx: Context, slug: string, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.manage");
    const where = and(eq(invitations.id, id), eq(invitations.teamId, team.id));
    const [invitation] = isId(id) ? await tx.delete(invitations).where(where).returning() : [];
    if (!invitation) throw notFound(ctx.actor);
    await tx.record("invitation.withdrawn", { id, label: invitation.email ?? slug, teamId: team.id }, { id });
  });
}

function linkInvalid(): AppError {
  const message = "This invitation has expired, was withdrawn or was already used. Ask for a new one.";
  return new AppError("not_found", "link_invalid", message);
}

/** An invitation lasts only while its maker could still make it: a removed owner cannot let themselves back in. */
async function findInvitation(db: Queryable, secret: string) {
  const [found] = await db
    .select({ invitation: invitations, team: teams.slug, inviter: users, inviterRole: memberships.role })
    .from(invitations)
    .innerJoin(teams, eq(teams.id, invitations.teamId))
    .innerJoin(users, and(eq(users.id, invitations.createdBy), isActivePerson))
    .leftJoin(memberships, and(eq(memberships.teamId, teams.id), eq(memberships.userId, users.id)))
    .where(and(eq(invitations.secretHash, hashSecret(secret)), isOpen));
  if (!found || !(found.inviter.isAdmin || found.inviterRole === "owner")) throw linkInvalid();
  // Anyone can own a team and invite any address, so only an admin's choice of address vouches for it.
  const vouched = found.inviter.isAdmin && found.invitation.email !== null;
  return { ...found.invitation, team: found.team, invitedBy: found.inviter.name, vouched };
}

export async function describeInvitation(ctx: Context, secret: string) {
  const { team, role, email, invitedBy } = await findInvitation(ctx.hub.db, secret);
  return { team, role, email, invitedBy };
}

type Invitation = Awaited<ReturnType<typeof findInvitation>>;

/** Uses the invitation up for the person that `who` finds or makes. */
export async function redeemInvitation(
  tx: EventTransaction,
  secret: string,
  who: (invitation: Invitation) => Promise<{ id: string; email: string | null }>,
) {
  const invitation = await findInvitation(tx, secret);
  const { id, team, teamId, role, email } = invitation;
  const taken = await tx.delete(invitations).where(eq(invitations.id, id)).returning();
  if (taken.length === 0) throw linkInvalid();

  const person = await who(invitation);
  if (email && email !== person.email) {
    throw new AppError("forbidden", "wrong_email", `This invitation is for ${email}.`, { field: "email" });
  }
  const joined = await tx
    .insert(memberships)
    .values({ teamId, userId: person.id, role })
    .onConflictDoNothing()
    .returning();
  if (joined.length === 0) {
    const message = `You are already in ${team}. The link still works for someone else.`;
    throw new AppError("conflict", "already_member", message);
  }
  const label = person.email ?? person.id;
  await tx.record("invitation.accepted", { id, label, teamId }, { id, role }, { actorId: person.id });
  return { team, role, email: person.email, personId: person.id };
}

/** Adds the signed-in caller to the team, or else makes the account that `raw` describes and adds that. */
export async function acceptInvitation(ctx: Context, secret: string, raw: unknown) {
  if (!ctx.actor) await checkPasswordsOn(ctx.hub);
  const { team, role, email } = await inTransaction(ctx, (tx) =>
    redeemInvitation(tx, secret, async ({ vouched }) =>
      ctx.actor
        ? authorizedAccount(ctx.actor, "account.manage")
        : createPerson(tx, parseInput(NewPerson, raw), { emailVerified: vouched }),
    ),
  );
  return { team, role, email };
}
