import { eq, inArray } from "drizzle-orm";
import { memberships, teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { CHANGE_TEAM, CREATE_TEAM } from "@/lib/api/calls/teams";
import { roleIn, teamLimitOf, teamsWithRole } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { authorize, authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { harnessChoice } from "@/lib/services/platform/harness-choice";
import { parseInput } from "@/lib/services/platform/input";
import { readHubSettings } from "@/lib/services/platform/settings";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import { findTeam } from "../find-team";
import { ALL, claimMarketplaceName } from "./collection-names";

/** `/teams/new` is a page of its own, which would hide the page of a team with that name. */
const RESERVED_SLUG = "new";

export async function createTeam(ctx: Context, raw: unknown) {
  const account = authorizedAccount(ctx.actor, "team.create");
  if (teamLimitOf(account)) {
    throw new AppError(
      "forbidden",
      "insufficient_scope",
      "A token that is limited to one team cannot make another.",
    );
  }
  const input = parseInput(CREATE_TEAM.body, raw);
  if (input.slug === RESERVED_SLUG) {
    const message = `The hub keeps the name ${input.slug} for one of its pages. Choose another.`;
    throw new AppError("conflict", "name_reserved", message, { field: "slug" });
  }
  return inTransaction(ctx, async (tx) => {
    const [team] = await tx.insert(teams).values(input).onConflictDoNothing().returning();
    if (!team) {
      throw new AppError("conflict", "team_exists", `The name ${input.slug} is taken.`, { field: "slug" });
    }
    await tx.insert(memberships).values({ teamId: team.id, userId: account.id, role: "owner" });
    await claimMarketplaceName(tx, { team: team.slug, name: ALL }, "slug");
    await tx.insert(collections).values({ teamId: team.id, name: ALL });
    await tx.record("team.created", team);
    return { ...input, role: "owner" as const };
  });
}

/** The caller's teams; for an admin, all of them. */
export async function listTeams({ hub, actor }: Context) {
  authorize(actor, "account.read");
  const own = teamsWithRole(actor, "reader");
  const rows = await hub.db
    .select()
    .from(teams)
    .where(own === "all" ? undefined : inArray(teams.id, own))
    .orderBy(teams.slug);
  const ofHub = (await readHubSettings(hub.db)).harnesses ?? [];
  const items = rows.map(({ id, slug, description, harnesses }) => ({
    slug,
    description,
    role: roleIn(actor, id),
    usedHarnesses: harnesses ?? ofHub,
  }));
  return { items };
}

export async function getTeam(ctx: Context, slug: string) {
  const { id, description, createdAt, harnesses } = await findTeam(ctx.hub.db, ctx.actor, slug, "team.read");
  const usedHarnesses = await harnessesUsedBy(ctx.hub.db, id);
  return { slug, description, createdAt, harnesses, usedHarnesses, role: roleIn(ctx.actor, id) };
}

export async function changeTeam(ctx: Context, slug: string, raw: unknown) {
  await inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.manage");
    const input = parseInput(CHANGE_TEAM.body, raw);
    await tx
      .update(teams)
      .set({ ...input, harnesses: harnessChoice(input.harnesses) })
      .where(eq(teams.id, team.id));
    await tx.record("team.changed", team, input);
  });
  return getTeam(ctx, slug);
}
