import { and, eq, gt, isNotNull, isNull, notInArray, or, sql } from "drizzle-orm";
import { apiTokens, isActivePerson, memberships, sessions, teams, users } from "@/db/schema/accounts";
import { pullKeys } from "@/db/schema/collections";
import { identities } from "@/db/schema/identity";
import { LIST_PEOPLE } from "@/lib/api/calls/people";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { contains, parseInput } from "@/lib/services/platform/input";
import { nextOffset } from "@/lib/services/platform/paging";
import { isWorkingKey, isWorkingToken } from "../credentials/working";
import { groupsOf } from "./apply-groups";
import { findPerson, ownsAddress, type Person, stateOf } from "./find";
import { ownedTeams } from "./last-owner";

const IN_STATE = {
  active: isActivePerson,
  suspended: and(isNotNull(users.disabledAt), isNull(users.offboardedAt)),
  offboarded: isNotNull(users.offboardedAt),
};

function summaryOf(person: Person) {
  const { id, name, email, isAdmin, createdAt } = person;
  return { id, name, email, isAdmin, state: stateOf(person), emailVerified: ownsAddress(person), createdAt };
}

/** By name. Those who were offboarded are listed only when asked for. */
export async function listPeople(ctx: Context, raw: unknown = {}) {
  authorize(ctx.actor, "hub.manage");
  const { q, state, cursor = 0, limit } = parseInput(LIST_PEOPLE.query, raw);
  const where = and(
    eq(users.kind, "person"),
    state ? IN_STATE[state] : isNull(users.offboardedAt),
    q ? or(contains(users.name, q), contains(users.email, q)) : undefined,
  );
  const total = await ctx.hub.db.$count(users, where);
  const rows = await ctx.hub.db
    .select()
    .from(users)
    .where(where)
    .orderBy(sql`lower(${users.name})`, users.id)
    .offset(cursor)
    .limit(limit);
  return {
    items: rows.map(summaryOf),
    total,
    nextCursor: nextOffset(cursor, limit, total),
  };
}

/** One person, with everything that gives them access. */
export async function getPerson({ hub: { db }, actor }: Context, id: string) {
  authorize(actor, "hub.manage");
  const person = await findPerson(db, actor, id);
  const now = sql`now()`;
  return {
    ...summaryOf(person),
    adminByGroup: person.adminByGroup,
    disabledAt: person.disabledAt,
    disabledBy: person.disabledBy,
    hasPassword: person.passwordHash !== null,
    providers: await db
      .select({ provider: identities.provider, lastUsedAt: identities.lastUsedAt })
      .from(identities)
      .where(eq(identities.userId, id)),
    groups: (await groupsOf(db, [id])).map(({ source, group }) => ({ source, group })),
    teams: await db
      .select({ team: teams.slug, role: memberships.role, groupRole: memberships.groupRole })
      .from(memberships)
      .innerJoin(teams, eq(teams.id, memberships.teamId))
      .where(eq(memberships.userId, id))
      .orderBy(teams.slug),
    credentials: {
      signIns: await db.$count(sessions, and(eq(sessions.userId, id), gt(sessions.expiresAt, now))),
      tokens: await db.$count(apiTokens, and(eq(apiTokens.userId, id), isWorkingToken)),
      keys: await db.$count(pullKeys, and(eq(pullKeys.ownerId, id), isWorkingKey)),
    },
    /** These outlive the person's own access, though they once saw the secrets. */
    serviceTokensMade: await db
      .select({ id: apiTokens.id, name: apiTokens.name, account: users.name, team: teams.slug })
      .from(apiTokens)
      .innerJoin(users, eq(users.id, apiTokens.userId))
      .innerJoin(teams, eq(teams.id, apiTokens.teamId))
      .where(and(eq(apiTokens.madeBy, id), isWorkingToken)),
  };
}

/** A provider can take a team's last owner away. Admins then run the team until they appoint one. */
export async function listTeamsWithoutOwner({ hub: { db }, actor }: Context): Promise<string[]> {
  authorize(actor, "hub.manage");
  const owned = [...(await ownedTeams(db))];
  const rows = await db
    .select()
    .from(teams)
    .where(and(notInArray(teams.slug, owned), isNull(teams.deletedAt)))
    .orderBy(teams.slug);
  return rows.map((team) => team.slug);
}
