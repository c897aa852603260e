import { and, isNull, type SQL, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { formerSlugs, teams } from "@/db/schema/accounts";
import type { Action, Actor } from "@/lib/core/access/permissions";
import { authorize, notFound } from "../platform/authorize";
import { isSlug } from "../platform/input";

export type Team = typeof teams.$inferSelect;

/** Holds for the team that has this name, or had it. */
export function teamNamed(slug: string): SQL {
  const former = sql`(select ${formerSlugs}.team_id from ${formerSlugs} where ${formerSlugs}.slug = ${slug})`;
  return sql`(${teams.slug} = ${slug} or ${teams.id} = ${former})`;
}

/** It checks no access. */
export async function teamAt(db: Queryable, slug: string): Promise<Team | undefined> {
  if (!isSlug(slug)) return undefined;
  return (
    await db
      .select()
      .from(teams)
      .where(and(teamNamed(slug), isNull(teams.deletedAt)))
  )[0];
}

/** The team, if the actor may do `action` in it. */
export async function findTeam(db: Queryable, actor: Actor, slug: string, action: Action): Promise<Team> {
  const team = await teamAt(db, slug);
  if (!team) throw notFound(actor);
  authorize(actor, action, { teamId: team.id });
  return team;
}
