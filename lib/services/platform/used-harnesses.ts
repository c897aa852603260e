import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { readHubSettings } from "./settings";

/** The ids of the harnesses that a team uses, or without one, the hub. Empty where nobody has chosen. */
export async function harnessesUsedBy(db: Queryable, teamId?: string): Promise<readonly string[]> {
  const [team] = teamId
    ? await db.select({ harnesses: teams.harnesses }).from(teams).where(eq(teams.id, teamId))
    : [];
  return team?.harnesses ?? (await readHubSettings(db)).harnesses ?? [];
}
