import { and, eq, gte, sql } from "drizzle-orm";
import { teams } from "@/db/schema/accounts";
import { collections } from "@/db/schema/collections";
import { bundles, packages, versions } from "@/db/schema/packages";
import { pulls } from "@/db/schema/pulls";
import { GET_USAGE } from "@/lib/api/calls/usage";
import { comparePaths } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import { isByClient } from "@/lib/services/distribution/pulls/installs";
import { findTeam } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { PULLS_NOT_USES, usageScope } from "./scope";

const PERIODS = {
  "7d": { step: "day", count: 7 },
  "30d": { step: "day", count: 30 },
  "90d": { step: "day", count: 90 },
  "12m": { step: "month", count: 12 },
} as const;

const GROUPINGS = {
  package: sql<string>`${packages.name}`,
  version: sql<string>`${packages.name} || '@' || ${versions.version}`,
  harness: sql<string>`${bundles.target}`,
  collection: sql<string>`case when ${isByClient} then 'skillcrib client' else ${teams.slug} || '/' || ${collections.name} end`,
};

export type Period = keyof typeof PERIODS;
export type Grouping = keyof typeof GROUPINGS;

/** The first day of each step, in UTC, ending with the current one. */
function startsOf(period: Period): string[] {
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
  const { ofPackages, throughCollections } = await usageScope(ctx, team, name);
  const { step } = PERIODS[period];
  const starts = startsOf(period);
  const rows = await ctx.hub.db
    .select({
      name: GROUPINGS[by],
      start: sql<string>`to_char(${pulls.day}, ${step === "day" ? "YYYY-MM-DD" : "YYYY-MM-01"})`,
      count: sql`sum(${pulls.count})`.mapWith(Number),
    })
    .from(pulls)
    .innerJoin(bundles, eq(bundles.id, pulls.bundleId))
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .innerJoin(collections, eq(collections.id, pulls.collectionId))
    .innerJoin(teams, eq(teams.id, collections.teamId))
    .where(and(ofPackages, throughCollections, gte(pulls.day, starts[0] ?? "")))
    .groupBy(sql`1, 2`);

  const byName = groupBy(rows, (row) => row.name);
  const series = Array.from(byName, ([seriesName, counted]) => {
    const byStart = new Map(counted.map(({ start, count }) => [start, count]));
    const points = starts.map((start) => byStart.get(start) ?? 0);
    return { name: seriesName, total: points.reduce((sum, count) => sum + count), points };
  }).sort((a, b) => b.total - a.total || comparePaths(a.name, b.name));
  const total = series.reduce((sum, each) => sum + each.total, 0);
  return { by, period, step, starts, total, series, note: PULLS_NOT_USES };
}

export type UsageReport = Awaited<ReturnType<typeof getUsage>>;
