import { randomUUID } from "node:crypto";
import { and, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Queryable, Transaction } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { groupMappings, scimGroupMembers, scimGroups } from "@/db/schema/identity";
import { GroupName } from "@/lib/api/calls/sign-in";
import type { Context } from "@/lib/services/platform/context";
import { isId, parseInput } from "@/lib/services/platform/input";
import { applyGroups } from "../people/apply-groups";
import type { Endpoint, Listing } from "./endpoint";
import { type Searchable, whereOf } from "./filter";
import { attributes, metaOf, noSuch, scimError, Text, URNS } from "./protocol";
import { listedUserIds } from "./users";

type Group = typeof scimGroups.$inferSelect;

const GroupInput = attributes({
  displayName: GroupName,
  externalId: Text.optional(),
  members: z
    .array(attributes({ value: z.string().toLowerCase() }))
    .max(30_000)
    .default([]),
});
type GroupInput = z.output<typeof GroupInput>;

const member = {
  text: sql`members.user_id::text`,
  any: (test: SQL) =>
    sql`exists (select from ${scimGroupMembers} members where members.group_id = ${scimGroups.id} and ${test})`,
};

const GROUP_SEARCH = new Map<string, Searchable>([
  ["id", { text: sql`${scimGroups.id}::text` }],
  ["displayname", { text: sql`${scimGroups.displayName}` }],
  ["externalid", { text: sql`${scimGroups.externalId}`, caseExact: true }],
  ["members", member],
  ["members.value", member],
]);

async function findGroup(db: Queryable, id: string): Promise<Group> {
  const [group] = isId(id) ? await db.select().from(scimGroups).where(eq(scimGroups.id, id)) : [];
  if (!group) throw noSuch("group");
  return group;
}

function membersOf(db: Queryable, groupId: string) {
  return db
    .select({ value: users.id, display: users.email })
    .from(scimGroupMembers)
    .innerJoin(users, eq(users.id, scimGroupMembers.userId))
    .where(eq(scimGroupMembers.groupId, groupId))
    .orderBy(users.email);
}

async function groupResource(db: Queryable, ctx: Context, group: Group, query?: Listing) {
  return {
    schemas: [URNS.group],
    id: group.id,
    externalId: group.externalId ?? undefined,
    displayName: group.displayName,
    members: /\bmembers\b/i.test(query?.excludedAttributes ?? "") ? undefined : await membersOf(db, group.id),
    meta: metaOf(ctx.url, "Group", group),
  };
}

/** Mappings name groups, so two groups of one name would share their roles. */
async function checkNameFree(tx: Transaction, id: string, displayName: string): Promise<void> {
  const same = sql`lower(${scimGroups.displayName}) = lower(${displayName})`;
  if ((await tx.$count(scimGroups, and(same, ne(scimGroups.id, id)))) === 0) return;
  throw scimError("uniqueness", `There is already a group named ${displayName}.`);
}

/** Members that are no user of the hub, such as nested groups, are left out. */
async function saveMembers(tx: Transaction, groupId: string, { members }: GroupInput) {
  const wanted = new Set(members.map(({ value }) => value).filter(isId));
  const before = new Set((await membersOf(tx, groupId)).map(({ value }) => value));
  const removed = [...before].filter((id) => !wanted.has(id));
  const added = await listedUserIds(
    tx,
    inArray(
      users.id,
      [...wanted].filter((id) => !before.has(id)),
    ),
  );
  await tx
    .delete(scimGroupMembers)
    .where(and(eq(scimGroupMembers.groupId, groupId), inArray(scimGroupMembers.userId, removed)));
  if (added.length > 0)
    await tx.insert(scimGroupMembers).values(added.map((userId) => ({ groupId, userId })));
  return { added, removed };
}

/** A renamed group keeps its mappings, unless its new name has its own. */
async function renameMappings(tx: Transaction, from: string, to: string): Promise<void> {
  const named = (name: string) =>
    and(eq(groupMappings.source, "scim"), eq(groupMappings.group, name.toLowerCase()));
  if ((await tx.$count(groupMappings, named(to))) > 0) return;
  await tx.update(groupMappings).set({ group: to.toLowerCase() }).where(named(from));
}

export const GROUPS: Endpoint = {
  async list(ctx, query) {
    const { db } = ctx.hub;
    const where = whereOf(query.filter, GROUP_SEARCH);
    const groups = await db
      .select()
      .from(scimGroups)
      .where(where)
      .orderBy(scimGroups.createdAt, scimGroups.id)
      .offset(query.startIndex - 1)
      .limit(query.count);
    const resources = [];
    for (const group of groups) resources.push(await groupResource(db, ctx, group, query));
    return { total: await db.$count(scimGroups, where), resources };
  },

  read: async (db, ctx, id, query) => groupResource(db, ctx, await findGroup(db, id), query),

  async create(tx, raw) {
    const input = parseInput(GroupInput, raw);
    const { displayName, externalId } = input;
    const id = randomUUID();
    await checkNameFree(tx, id, displayName);
    await tx.insert(scimGroups).values({ id, displayName, externalId });
    const { added } = await saveMembers(tx, id, input);
    await tx.record("scim_group.created", { id, label: displayName }, { id, added });
    await applyGroups(tx, added);
    return id;
  },

  async replace(tx, id, raw) {
    const group = await findGroup(tx, id);
    const input = parseInput(GroupInput, raw);
    const { displayName, externalId = null } = input;
    await checkNameFree(tx, id, displayName);
    const { added, removed } = await saveMembers(tx, group.id, input);
    const formerName = displayName === group.displayName ? undefined : group.displayName;
    const moved = [...added, ...removed];
    if (moved.length === 0 && !formerName && externalId === group.externalId) return;

    await tx
      .update(scimGroups)
      .set({ displayName, externalId, changedAt: sql`now()` })
      .where(eq(scimGroups.id, id));
    if (formerName) await renameMappings(tx, formerName, displayName);
    await tx.record("scim_group.changed", { id, label: displayName }, { id, added, removed, formerName });
    const renamed = formerName ? (await membersOf(tx, id)).map(({ value }) => value) : [];
    await applyGroups(tx, [...moved, ...renamed]);
  },

  async remove(tx, id) {
    const { displayName } = await findGroup(tx, id);
    const removed = (await membersOf(tx, id)).map(({ value }) => value);
    await tx.delete(scimGroups).where(eq(scimGroups.id, id));
    await tx.record("scim_group.deleted", { id, label: displayName }, { id, removed });
    await applyGroups(tx, removed);
  },
};
