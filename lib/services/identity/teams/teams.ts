import { randomUUID } from "node:crypto";
import { eq, inArray, isNull } from "drizzle-orm";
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
import { claimSlug, renameTeam } from "./names";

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
  return inTransaction(ctx, async (tx) => {
    await claimSlug(tx, input.slug);
    const team = { ...input, id: randomUUID() };
    await tx.insert(teams).values(team);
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
    .where(own === "all" ? isNull(teams.deletedAt) : inArray(teams.id, own))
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

export async function getTeam(ctx: Context, asked: string) {
  const { id, slug, description, createdAt, harnesses, countUses } = await findTeam(
    ctx.hub.db,
    ctx.actor,
    asked,
    "team.read",
  );
  const usedHarnesses = await harnessesUsedBy(ctx.hub.db, id);
  return { slug, description, createdAt, harnesses, usedHarnesses, countUses, role: roleIn(ctx.actor, id) };
}

export async function changeTeam(ctx: Context, asked: string, raw: unknown) {
  const renamed = await inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, asked, "team.manage");
    const { slug = team.slug, countUses = team.countUses, ...input } = parseInput(CHANGE_TEAM.body, raw);
    await tx
      .update(teams)
      .set({ ...input, countUses, harnesses: harnessChoice(input.harnesses) })
      .where(eq(teams.id, team.id));
    if (Object.keys(input).length > 0) await tx.record("team.changed", team, input);
    if (countUses !== team.countUses) await tx.record("team.use_counts_switched", team, { countUses });
    if (slug !== team.slug) await renameTeam(tx, team, slug);
    return slug;
  });
  return getTeam(ctx, renamed);
}
