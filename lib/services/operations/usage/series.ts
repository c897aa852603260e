import { and, eq, sql } from "drizzle-orm";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { bundles, packages, versions } from "@/db/schema/packages";
import { harnessPulls, pulls } from "@/db/schema/pulls";
import { GET_USAGE } from "@/lib/api/calls/usage";
import { comparePaths } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import { isByClient } from "@/lib/services/distribution/pulls/installs";
import { findTeam } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { PULLS_NOT_USES, type UsageScope, usageScope } from "./scope";

const PERIODS = {
  "7d": { step: "day", count: 7 },
  "30d": { step: "day", count: 30 },
  "90d": { step: "day", count: 90 },
  "12m": { step: "month", count: 12 },
} as const;

/** Each day's pulls. Those that a request ascribed to a harness move from the bundle's target to that harness. */
const counted = sql`(
  select bundle_id, collection_id, day, null as harness, count from ${pulls}
  union all select bundle_id, collection_id, day, null, -count from ${harnessPulls}
  union all select bundle_id, collection_id, day, harness, count from ${harnessPulls}) counted`;

const groupingsIn = ({ packageLabel, ifSeen, throughCollections = sql`true` }: UsageScope) => ({
  package: packageLabel,
  version: sql<string>`${packageLabel} || ${ifSeen(sql`'@' || ${versions.version}`)}`,
  harness: sql<string>`coalesce(counted.harness, ${bundles.target})`,
  collection: sql<string>`case
    when ${isByClient} then 'skillcrib client'
    when ${throughCollections} then ${teams.slug} || '/' || ${collections.name}
    else 'Collections that you may not read' end`,
});

export type Period = keyof typeof PERIODS;
export type Grouping = keyof ReturnType<typeof groupingsIn>;

/** The first day of each step, in UTC, ending with the current one. */
export function startsOf(period: Period): string[] {
  const { step, count } = PERIODS[period];
  const now = new Date();
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate()];
  return Array.from({ length: count }, (_, index) => {
    const back = count - 1 - index;
    const start = step === "day" ? Date.UTC(year, month, day - back) : Date.UTC(year, month - back, 1);
    return new Date(start).toISOString().slice(0, 10);
  });
}

/** Pulls of a team's packages over time: one series for each package, version, harness or collection, largest first. */
export async function getUsage(ctx: Context, teamSlug: string, raw: unknown = {}) {
  const team = await findTeam(ctx.hub.db, ctx.actor, teamSlug, "team.read");
  const { by, period, package: name } = parseInput(GET_USAGE.query, raw);
  const scope = await usageScope(ctx, team, name);
  const { step } = PERIODS[period];
  const starts = startsOf(period);
  const rows = await ctx.hub.db
    .select({
      name: groupingsIn(scope)[by],
      start: sql<string>`to_char(counted.day, ${step === "day" ? "YYYY-MM-DD" : "YYYY-MM-01"})`,
      count: sql`sum(counted.count)`.mapWith(Number),
    })
    .from(bundles)
    .innerJoin(counted, sql`counted.bundle_id = ${bundles.id}`)
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(collections, sql`${collections.id} = counted.collection_id`)
    .innerJoin(teams, eq(teams.id, collections.teamId))
    .where(and(scope.ofTeam, sql`counted.day >= ${starts[0]}`))
    .groupBy(sql`1, 2`)
    .having(sql`sum(counted.count) > 0`);

  const byName = groupBy(rows, (row) => row.name);
  const series = Array.from(byName, ([seriesName, own]) => {
    const byStart = new Map(own.map(({ start, count }) => [start, count]));
    const points = starts.map((start) => byStart.get(start) ?? 0);
    return { name: seriesName, total: points.reduce((sum, count) => sum + count), points };
  }).sort((a, b) => b.total - a.total || comparePaths(a.name, b.name));
  const total = series.reduce((sum, each) => sum + each.total, 0);
  return { by, period, step, starts, total, series, note: PULLS_NOT_USES };
}

export type UsageReport = Awaited<ReturnType<typeof getUsage>>;
