import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { groupMappings } from "@/db/schema/identity";
import { CREATE_MAPPING } from "@/lib/api/calls/sign-in";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { isId, parseInput } from "@/lib/services/platform/input";
import { findTeam } from "../find-team";
import { applyGroups, type GroupMembership, groupsOf } from "../people/apply-groups";
import { keepingAdminAndOwners } from "../people/last-owner";

type Group = Pick<GroupMembership, "source" | "group">;

function membersOf({ source, group }: Group, groupMembers: readonly GroupMembership[]): string[] {
  const members = groupMembers.filter((each) => each.source === source && each.group === group);
  return [...new Set(members.map(({ userId }) => userId))];
}

function selectMappings(db: Queryable) {
  const { id, source, group, role, createdAt } = groupMappings;
  return db
    .select({ id, source, group, team: teams.slug, role, createdAt })
    .from(groupMappings)
    .leftJoin(teams, eq(teams.id, groupMappings.teamId))
    .orderBy(source, group, teams.slug);
}

/** `people` counts those known to be in the group, which shows a misspelt name. */
export async function listMappings({ hub, actor }: Context) {
  authorize(actor, "hub.manage");
  const groupMembers = await groupsOf(hub.db);
  const mappings = await selectMappings(hub.db);
  return {
    items: mappings.map((mapping) => ({ ...mapping, people: membersOf(mapping, groupMembers).length })),
    knownGroups: [...new Set(groupMembers.map(({ group }) => group))].sort(),
  };
}

async function applyToMembers(tx: EventTransaction, group: Group): Promise<void> {
  await applyGroups(tx, membersOf(group, await groupsOf(tx)));
}

/** Takes effect at once for those already known to be in the group. Mapping it to the same team again changes the role. */
export async function createMapping(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "hub.manage");
  const { team = null, ...input } = parseInput(CREATE_MAPPING.body, raw);
  const teamId = team ? (await findTeam(ctx.hub.db, ctx.actor, team, "team.manage")).id : undefined;
  return inTransaction(ctx, (tx) =>
    keepingAdminAndOwners(tx, async () => {
      const [mapping] = await tx
        .insert(groupMappings)
        .values({ ...input, teamId })
        .onConflictDoUpdate({
          target: [groupMappings.source, groupMappings.group, groupMappings.teamId],
          set: { role: input.role },
        })
        .returning();
      if (!mapping) throw new Error("Postgres returned no row for a mapping.");
      const details = { id: mapping.id, source: input.source, role: input.role };
      await tx.record("mapping.created", { id: mapping.id, label: input.group, teamId }, details);
      await applyToMembers(tx, input);
      return { id: mapping.id, ...input, team };
    }),
  );
}

/** The roles that it gave end at once. */
export async function removeMapping(ctx: Context, id: string): Promise<void> {
  authorize(ctx.actor, "hub.manage");
  if (!isId(id)) throw notFound(ctx.actor);
  await inTransaction(ctx, (tx) =>
    keepingAdminAndOwners(tx, async () => {
      const [mapping] = await tx.delete(groupMappings).where(eq(groupMappings.id, id)).returning();
      if (!mapping) throw notFound(ctx.actor);
      const { source, group, role, teamId } = mapping;
      await tx.record("mapping.removed", { id, label: group, teamId }, { id, source, role });
      await applyToMembers(tx, mapping);
    }),
  );
}
