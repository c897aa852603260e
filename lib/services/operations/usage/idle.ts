import { and, eq, gt, isNotNull, lt, max, sql } from "drizzle-orm";
import { bundles, packages, versions } from "@/db/schema/packages";
import { pulls } from "@/db/schema/pulls";
import { findTeam } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import { daysFromNow } from "@/lib/services/platform/input";
import { usageScope } from "./scope";

const IDLE_DAYS = 90;

/** Packages that were on offer for all of the last 90 days, and that nobody pulled. */
export async function listIdlePackages(ctx: Context, teamSlug: string) {
  const { db } = ctx.hub;
  const team = await findTeam(db, ctx.actor, teamSlug, "team.read");
  const { ofPackages } = await usageScope(ctx, team);
  const since = daysFromNow(-IDLE_DAYS);
  const pulled = db
    .select({ packageId: versions.packageId, lastPulledAt: max(pulls.lastAt).as("last_pulled_at") })
    .from(pulls)
    .innerJoin(bundles, eq(bundles.id, pulls.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .where(and(ofPackages, gt(pulls.count, 0)))
    .groupBy(versions.packageId)
    .as("pulled");
  const isOnOffer = and(isNotNull(packages.latestVersionId), lt(packages.releasedAt, since));
  const isIdle = sql`coalesce(${pulled.lastPulledAt} < ${since.toISOString()}, true)`;
  const items = await db
    .select({ name: packages.name, releasedAt: packages.releasedAt, lastPulledAt: pulled.lastPulledAt })
    .from(packages)
    .leftJoin(pulled, eq(pulled.packageId, packages.id))
    .where(and(ofPackages, isOnOffer, isIdle))
    .orderBy(packages.name);
  return { days: IDLE_DAYS, items };
}

export type IdlePackages = Awaited<ReturnType<typeof listIdlePackages>>;
