import { and, arrayContains, desc, eq, isNotNull, not, sql } from "drizzle-orm";
import type { z } from "zod";
import { among } from "@/db/among";
import { teams } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { searchEntries } from "@/db/schema/search";
import { SEARCH_PACKAGES } from "@/lib/api/calls/search";
import { approvalShortcuts } from "@/lib/services/packages/approval-shortcuts";
import { visiblePackages } from "@/lib/services/packages/visible";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { readHubSettings } from "@/lib/services/platform/settings";
import { matching, type Tier } from "./matching";

function facets({ team, kind, target, verdict, runsCode, approved }: z.output<typeof SEARCH_PACKAGES.query>) {
  return [
    team ? eq(teams.slug, team) : undefined,
    kind ? arrayContains(searchEntries.kinds, [kind]) : undefined,
    target ? arrayContains(searchEntries.verdicts, [`${target}:${verdict}`]) : undefined,
    runsCode === undefined ? undefined : eq(searchEntries.runsCode, runsCode),
    approved ? isNotNull(packages.latestVersionId) : undefined,
  ];
}

/** `acme/lint` searches one team, if there is one of that name that the caller can see into; `ci/cd` is two words. */
async function splitTeam({ hub, actor }: Context, q: string): Promise<{ q: string; team?: string }> {
  const [, team, rest = ""] = /^([a-z0-9-]+)\/(.*)$/.exec(q.toLowerCase()) ?? [];
  if (!team) return { q };
  const known = await hub.db
    .select({ id: packages.id })
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .where(and(eq(teams.slug, team), visiblePackages(actor)))
    .limit(1);
  return known.length > 0 ? { q: rest, team } : { q };
}

const NEWEST_FIRST: Tier = { order: [desc(packages.updatedAt)] };

/**
 * The planner takes a text vector for a small value, and would unpack and match every package's. It would also answer
 * the cost of a forbidden plan by compiling the query.
 */
const THROUGH_INDEXES = sql`select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`;

/** The ids of the first `count` results. */
function bestOf({ hub, actor }: Context, query: z.output<typeof SEARCH_PACKAGES.query>, count: number) {
  return inTransaction({ hub, actor }, async (tx) => {
    if (query.q) await tx.execute(THROUGH_INDEXES);
    const best: string[] = [];
    for (const { where, order } of query.q ? matching(query.q) : [NEWEST_FIRST]) {
      if (best.length === count) break;
      const rows = await tx
        .select({ id: packages.id })
        .from(packages)
        .innerJoin(searchEntries, eq(searchEntries.packageId, packages.id))
        .innerJoin(teams, eq(teams.id, packages.teamId))
        .where(and(visiblePackages(actor), where, not(among(packages.id, best)), ...facets(query)))
        .orderBy(...order, packages.name, teams.slug)
        .limit(count - best.length);
      for (const { id } of rows) best.push(id);
    }
    return best;
  });
}

/** An exact name first, then prefixes, typos, descriptions and text. Without words, the newest first. */
export async function searchPackages(ctx: Context, raw: unknown) {
  const { hub, actor } = ctx;
  // A hub with nothing public has no anonymous readers.
  if (actor || !(await readHubSettings(hub.db)).allowPublic) authorize(actor, "account.read");
  const given = parseInput(SEARCH_PACKAGES.query, raw);
  const query = given.team ? given : { ...given, ...(await splitTeam(ctx, given.q)) };
  const { cursor = 0, limit } = query;
  const end = cursor + limit;
  const best = await bestOf(ctx, query, end + 1);
  const shown = best.slice(cursor, end);

  const items = await hub.db
    .select({
      team: teams.slug,
      name: packages.name,
      description: packages.description,
      visibility: packages.visibility,
      deprecation: packages.deprecation,
      updatedAt: packages.updatedAt,
      version: versions.version,
      componentCounts: versions.componentCounts,
      runCount: versions.runCount,
      ...approvalShortcuts,
    })
    .from(packages)
    .innerJoin(teams, eq(teams.id, packages.teamId))
    .leftJoin(versions, eq(versions.id, packages.latestVersionId))
    .where(and(visiblePackages(actor), among(packages.id, shown)))
    .orderBy(sql`array_position(${sql.param(shown)}::uuid[], ${packages.id})`);
  return { items, nextCursor: best.length > end ? String(end) : null };
}
