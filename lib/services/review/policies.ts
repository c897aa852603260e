import { eq } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { hubSettings } from "@/db/schema/hub";
import { CHANGE_POLICY_FLOOR, CHANGE_TEAM_POLICY } from "@/lib/api/calls/policies";
import { AppError } from "@/lib/core/errors";
import { isPolicyLicense } from "@/lib/core/publishing/licenses";
import { DEFAULT_FLOOR, DEFAULT_POLICY, type Policy, stricterOf } from "@/lib/core/publishing/review-policy";
import { findTeam } from "../identity/find-team";
import { authorize } from "../platform/authorize";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";
import { lockHubSettings, readHubSettings } from "../platform/settings";

function parseChange(schema: typeof CHANGE_TEAM_POLICY.body, raw: unknown) {
  const change = parseInput(schema, raw);
  const wrong = change.licenses?.find((entry) => !isPolicyLicense(entry));
  if (wrong === undefined) return change;
  const message = `"${wrong}" is not one SPDX licence id, such as MIT or Apache-2.0, nor the word none or other.`;
  throw new AppError("invalid", "invalid_input", message, { field: "licenses" });
}

async function floorOf(db: Queryable): Promise<Policy> {
  return { ...DEFAULT_FLOOR, ...(await readHubSettings(db)).policyFloor };
}

async function policiesOf(db: Queryable, teamId: string) {
  const [team] = await db.select({ policy: teams.policy }).from(teams).where(eq(teams.id, teamId));
  const own = { ...DEFAULT_POLICY, ...team?.policy };
  const floor = await floorOf(db);
  return { own, floor, effective: stricterOf(own, floor) };
}

/** The stricter of the team's own policy and the hub's floor, rule by rule. */
export async function effectivePolicy(db: Queryable, teamId: string): Promise<Policy> {
  return (await policiesOf(db, teamId)).effective;
}

/** As `effectivePolicy`, by team id. */
export async function effectivePolicies(
  db: Queryable,
  teamIds: readonly string[],
): Promise<Map<string, Policy>> {
  const rows = await db
    .select({ id: teams.id, policy: teams.policy })
    .from(teams)
    .where(among(teams.id, teamIds));
  const floor = await floorOf(db);
  return new Map(rows.map(({ id, policy }) => [id, stricterOf({ ...DEFAULT_POLICY, ...policy }, floor)]));
}

export async function getTeamPolicy({ hub, actor }: Context, slug: string) {
  return policiesOf(hub.db, (await findTeam(hub.db, actor, slug, "team.read")).id);
}

export function changeTeamPolicy(ctx: Context, slug: string, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const { id } = await findTeam(tx, ctx.actor, slug, "team.manage");
    const change = parseChange(CHANGE_TEAM_POLICY.body, raw);
    const [team] = await tx.select().from(teams).where(eq(teams.id, id)).for("no key update");
    await tx
      .update(teams)
      .set({ policy: { ...team?.policy, ...change } })
      .where(eq(teams.id, id));
    await tx.record("team.policy_changed", { id, slug }, change);
    return policiesOf(tx, id);
  });
}

export function getPolicyFloor(ctx: Context): Promise<Policy> {
  authorize(ctx.actor, "account.read");
  return floorOf(ctx.hub.db);
}

export function changePolicyFloor(ctx: Context, raw: unknown): Promise<Policy> {
  return inTransaction(ctx, async (tx) => {
    authorize(ctx.actor, "hub.manage");
    const change = parseChange(CHANGE_POLICY_FLOOR.body, raw);
    const { policyFloor } = await lockHubSettings(tx);
    await tx.update(hubSettings).set({ policyFloor: { ...policyFloor, ...change } });
    await tx.record("hub.policy_changed", null, change);
    return floorOf(tx);
  });
}
