import { and, eq, like, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { formerSlugs, teams, users } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { AppError } from "@/lib/core/errors";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import { type Team, teamNamed } from "../find-team";
import { marketplaceNameOf } from "./collection-names";

/** `/teams/new` is a page of its own, which would hide the page of a team with that name. */
const RESERVED_SLUG = "new";

/** Refuses a name that another team than `ownId` has or had, and holds it until the commit. */
export async function claimSlug(tx: Transaction, slug: string, ownId?: string): Promise<void> {
  if (slug === RESERVED_SLUG) {
    const message = `The hub keeps the name ${slug} for one of its pages. Choose another.`;
    throw new AppError("conflict", "name_reserved", message, { field: "slug" });
  }
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('team names'))`);
  const [holder] = await tx.select({ id: teams.id }).from(teams).where(teamNamed(slug));
  if (holder && holder.id !== ownId)
    throw new AppError("conflict", "team_exists", `The name ${slug} is taken.`, { field: "slug" });
}

/** The old name goes on leading to the team, and its collections keep the names that harnesses know them by. */
export async function renameTeam(tx: EventTransaction, { id }: Team, slug: string): Promise<void> {
  await claimSlug(tx, slug, id);
  const [team] = await tx.select().from(teams).where(eq(teams.id, id));
  if (!team || team.slug === slug) return;
  for (const collection of await tx.select().from(collections).where(eq(collections.teamId, id))) {
    const marketplace = marketplaceNameOf({ ...collection, team: team.slug });
    await tx.update(collections).set({ marketplace }).where(eq(collections.id, collection.id));
  }
  await tx.delete(formerSlugs).where(eq(formerSlugs.slug, slug));
  await tx.insert(formerSlugs).values({ slug: team.slug, teamId: id });
  await tx.update(teams).set({ slug }).where(eq(teams.id, id));
  await tx
    .update(users)
    .set({ name: sql`${slug} || '/' || split_part(${users.name}, '/', 2)` })
    .where(and(eq(users.kind, "service"), like(users.name, `${team.slug}/%`)));
  await tx.record("team.renamed", { id, slug }, { from: team.slug, to: slug });
}
