import { and, arrayContains, eq, inArray, isNull, ne, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { apiTokens, formerSlugs, invitations, memberships, teams, users } from "@/db/schema/accounts";
import { collections, pullKeys, servedNames } from "@/db/schema/collections";
import { drafts } from "@/db/schema/drafts";
import { groupMappings } from "@/db/schema/identity";
import { mirrors } from "@/db/schema/mirrors";
import { webhooks } from "@/db/schema/notifications";
import { formerNames, packages } from "@/db/schema/packages";
import { sources } from "@/db/schema/sources";
import { trustedPublishers } from "@/db/schema/trusted-publishers";
import { AppError } from "@/lib/core/errors";
import { counted } from "@/lib/core/text/counted";
import { findTeam, type Team } from "../identity/find-team";
import { lockPeople } from "../identity/people/last-owner";
import { ALL } from "../identity/teams/collection-names";
import { retireServiceAccount } from "../identity/teams/service-accounts";
import { lockNamesOf } from "../packages/former-names";
import { isLiveDraft } from "../packages/live-drafts";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";

const collectionsOf = (db: Queryable, teamId: string) =>
  db.select({ id: collections.id }).from(collections).where(eq(collections.teamId, teamId));

async function contentsInWords(db: Queryable, { id }: Team): Promise<string[]> {
  const isChosen = and(eq(collections.teamId, id), ne(collections.name, ALL), isNull(collections.deletedAt));
  const counts = {
    package: await db.$count(packages, eq(packages.teamId, id)),
    collection: await db.$count(collections, isChosen),
    "git source": await db.$count(sources, eq(sources.teamId, id)),
    mirror: await db.$count(mirrors, inArray(mirrors.collectionId, collectionsOf(db, id))),
    draft: await db.$count(drafts, and(eq(drafts.teamId, id), isLiveDraft)),
  };
  return Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
}

/** What keeps the team from being deleted. */
export async function contentsOfTeam({ hub, actor }: Context, slug: string): Promise<string[]> {
  return contentsInWords(hub.db, await findTeam(hub.db, actor, slug, "team.manage"));
}

/** Its name is free again, unless it has served something or a moved package's old address holds it. */
export function deleteTeam(ctx: Context, slug: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.manage");
    const { id } = team;
    await lockNamesOf(tx, id, "alone");
    await lockPeople(tx);
    const contents = await contentsInWords(tx, team);
    if (contents.length > 0) {
      const message = `${team.slug} still has ${contents.join(", ")}. Move or delete them first.`;
      throw new AppError("conflict", "in_use", message, { dependents: contents });
    }
    const members = tx.select({ id: memberships.userId }).from(memberships).where(eq(memberships.teamId, id));
    for (const account of await tx
      .select()
      .from(users)
      .where(and(eq(users.kind, "service"), inArray(users.id, members))))
      await retireServiceAccount(tx, team, account);
    await tx.record("team.deleted", team);

    const own = collectionsOf(tx, id);
    const now = sql`now()`;
    await tx
      .update(pullKeys)
      .set({ revokedAt: now })
      .where(and(inArray(pullKeys.collectionId, own), isNull(pullKeys.revokedAt)));
    await tx
      .update(apiTokens)
      .set({ revokedAt: now })
      .where(and(eq(apiTokens.teamId, id), isNull(apiTokens.revokedAt)));
    for (const table of [drafts, memberships, invitations, groupMappings, webhooks, trustedPublishers])
      await tx.delete(table).where(eq(table.teamId, id));
    await tx.update(packages).set({ offeredTo: null }).where(eq(packages.offeredTo, id));
    await tx
      .update(packages)
      .set({ sharedWith: sql`array_remove(${packages.sharedWith}, ${id})` })
      .where(arrayContains(packages.sharedWith, [id]));

    const keepsName =
      (await tx.$count(servedNames, inArray(servedNames.collectionId, own))) +
        (await tx.$count(formerNames, eq(formerNames.teamId, id))) >
      0;
    if (!keepsName) await tx.delete(formerSlugs).where(eq(formerSlugs.teamId, id));
    await tx
      .update(collections)
      .set({
        deletedAt: sql`coalesce(${collections.deletedAt}, now())`,
        marketplace: keepsName ? undefined : null,
      })
      .where(eq(collections.teamId, id));
    await tx
      .update(teams)
      .set({ deletedAt: now, slug: keepsName ? undefined : id })
      .where(eq(teams.id, id));
  });
}
