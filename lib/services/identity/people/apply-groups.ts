import { and, eq, inArray, isNull } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { groupMappings, identities, scimGroupMembers, scimGroups } from "@/db/schema/identity";
import type { GroupSource } from "@/lib/core/access/identity";
import { ROLES, type Role } from "@/lib/core/access/permissions";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import { ownsAddress, type Person } from "./find";

type Mapping = typeof groupMappings.$inferSelect;
type Membership = typeof memberships.$inferSelect;

export interface GroupMembership {
  readonly userId: string;
  readonly source: GroupSource;
  /** Lower case. */
  readonly group: string;
}

/** The groups that the providers last reported for these people, or for everyone. */
export async function groupsOf(db: Queryable, userIds?: string[]): Promise<GroupMembership[]> {
  const signedIn = await db
    .select()
    .from(identities)
    .where(userIds && inArray(identities.userId, userIds));
  const provisioned = await db
    .select({ userId: scimGroupMembers.userId, name: scimGroups.displayName })
    .from(scimGroupMembers)
    .innerJoin(scimGroups, eq(scimGroups.id, scimGroupMembers.groupId))
    .where(userIds && inArray(scimGroupMembers.userId, userIds));
  return [
    ...signedIn.flatMap(({ userId, provider, groups }) =>
      groups.map((group) => ({ userId, source: provider, group })),
    ),
    ...provisioned.map(({ userId, name }) => ({
      userId,
      source: "scim" as const,
      group: name.toLowerCase(),
    })),
  ];
}

function highest(roles: readonly (string | null | undefined)[]): Role | null {
  return ROLES.findLast((role) => roles.includes(role)) ?? null;
}

async function applyAdmin(tx: EventTransaction, person: Person, earned: readonly Mapping[]) {
  const groups = earned.filter(({ role }) => role === "admin").map(({ group }) => group);
  const isAdmin = groups.length > 0;
  if (isAdmin ? person.isAdmin : !person.adminByGroup) return;
  await tx.update(users).set({ isAdmin, adminByGroup: isAdmin }).where(eq(users.id, person.id));
  const details = { from: isAdmin ? null : "admin", to: isAdmin ? "admin" : null, groups };
  await tx.record(isAdmin ? "access.granted" : "access.ended", person, details);
}

interface TeamRoles {
  readonly teamId: string;
  readonly held?: Membership;
  readonly earned: readonly Mapping[];
}

async function applyTeamRole(tx: EventTransaction, person: Person, { teamId, held, earned }: TeamRoles) {
  const groupRole = highest(earned.map(({ role }) => role));
  if (groupRole === (held?.groupRole ?? null)) return;
  const byHand = held?.groupRole ? held.handRole : held?.role;
  const role = highest([groupRole, byHand]);
  if (role) {
    const roles = { role, groupRole, handRole: (groupRole && byHand) ?? null };
    await tx
      .insert(memberships)
      .values({ teamId, userId: person.id, ...roles })
      .onConflictDoUpdate({ target: [memberships.teamId, memberships.userId], set: roles });
  } else {
    await tx
      .delete(memberships)
      .where(and(eq(memberships.teamId, teamId), eq(memberships.userId, person.id)));
  }

  if (role === held?.role) return;
  const details = { from: held?.role ?? null, to: role, groups: earned.map(({ group }) => group) };
  const change = held ? "access.changed" : "access.granted";
  await tx.record(role ? change : "access.ended", { ...person, teamId }, details);
}

/**
 * Brings these people's roles in line with their groups. What was given by hand stays.
 * Call it after `lockPeople`.
 */
export async function applyGroups(tx: EventTransaction, userIds: string[]): Promise<void> {
  const mappings = await tx.select().from(groupMappings);
  const people = await tx
    .select()
    .from(users)
    .where(and(inArray(users.id, userIds), isNull(users.offboardedAt)));
  for (const person of people) {
    // SCIM finds people by address, so its groups wait until the account is known to be that person's.
    const groups = ownsAddress(person) ? await groupsOf(tx, [person.id]) : [];
    const earned = mappings.filter((mapping) =>
      groups.some(({ source, group }) => source === mapping.source && group === mapping.group),
    );
    await applyAdmin(tx, person, earned);

    const held = await tx.select().from(memberships).where(eq(memberships.userId, person.id));
    for (const teamId of new Set([...held, ...earned].flatMap((each) => each.teamId ?? []))) {
      const inTeam = (each: { teamId: string | null }) => each.teamId === teamId;
      await applyTeamRole(tx, person, { teamId, held: held.find(inTeam), earned: earned.filter(inTeam) });
    }
  }
}
