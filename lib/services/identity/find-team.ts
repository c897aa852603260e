import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import type { Action, Actor } from "@/lib/core/access/permissions";
import { authorize, notFound } from "../platform/authorize";
import { isSlug } from "../platform/input";

export type Team = typeof teams.$inferSelect;

/** The team, if the actor may do `action` in it. */
export async function findTeam(db: Queryable, actor: Actor, slug: string, action: Action): Promise<Team> {
  const [team] = isSlug(slug) ? await db.select().from(teams).where(eq(teams.slug, slug)) : [];
  if (!team) throw notFound(actor);
  authorize(actor, action, { teamId: team.id });
  return team;
}
