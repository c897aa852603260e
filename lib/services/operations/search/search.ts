import { and, arrayContains, desc, eq, isNotNull, isNull, not, or, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { among } from "@/db/among";
import { teams } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { searchEntries, searchParts } from "@/db/schema/search";
import { SEARCH_PACKAGES } from "@/lib/api/calls/search";
import { teamNamed } from "@/lib/services/identity/find-team";
import { approvalShortcuts } from "@/lib/services/packages/approval-shortcuts";
import { visiblePackages } from "@/lib/services/packages/visible";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { readHubSettings } from "@/lib/services/platform/settings";
import { MOST_USED_FIRST } from "../usage/order";
import { findCandidates, holdsAllWords } from "./candidates";
import { anyOf, type Question, questionOf } from "./matching";
import { isCutOff, type Ranked, rank } from "./ranking";

type Query = z.output<typeof SEARCH_PACKAGES.query>;

function facets({ team, kind, keyword, target, verdict, runsCode, approved, archived }: Query) {
  return [
    team ? teamNamed(team) : undefined,
    archived ? isNotNull(packages.archivedAt) : isNull(packages.archivedAt),
    kind ? arrayContains(searchEntries.kinds, [kind]) : undefined,
    keyword ? arrayContains(searchEntries.keywords, [keyword.toLowerCase()]) : undefined,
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
    .where(and(teamNamed(team), visiblePackages(actor)))
    .limit(1);
  return known.length > 0 ? { q: rest, team } : { q };
}

/**
 * The planner takes a text vector for a small value, and would unpack and match every package's. It would also answer
 * the cost of a forbidden plan by compiling the query.
 */
const THROUGH_INDEXES = sql`select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`;

/** Every package that has any word in a name or description, or all of them in its text. */
function matches(question: Question): SQL {
  const anyWord = anyOf([question.nameStart, ...question.words.map(({ begun }) => begun)]);
  return sql`${packages.id} in (
    select package_id from ${searchParts} where about @@ ${anyWord} or title @@ ${anyWord}
    union select package_id from ${searchEntries} where ${holdsAllWords(question)})`;
}

/** The first `count` results. Past those that were ranked, the newest come first. */
function bestOf({ hub, actor }: Context, query: Query, count: number): Promise<Ranked[]> {
  const question = questionOf(query.q);
  const listed = and(visiblePackages(actor), ...facets(query)) ?? sql`true`;
  return inTransaction({ hub, actor }, async (tx) => {
    if (query.q && !question) return [];
    if (question) await tx.execute(THROUGH_INDEXES);
    const candidates = question && (await findCandidates(tx, question, listed));
    const ranked = candidates ? rank(candidates, question.name) : [];
    const best = query.sort === "relevance" ? ranked.slice(0, count) : [];
    if (best.length === count || (best.length === ranked.length && candidates && !isCutOff(candidates)))
      return best;

    const idsOf = (results: readonly Ranked[]) =>
      among(
        packages.id,
        results.map(({ id }) => id),
      );
    const rest = await tx
      .select({ id: packages.id })
      .from(packages)
      .innerJoin(searchEntries, eq(searchEntries.packageId, packages.id))
      .innerJoin(teams, eq(teams.id, packages.teamId))
      .where(and(listed, question && or(idsOf(ranked), matches(question)), not(idsOf(best))))
      .orderBy(
        ...(query.sort === "use" ? MOST_USED_FIRST : []),
        desc(packages.updatedAt),
        packages.name,
        teams.slug,
      )
      .limit(count - best.length);
    const known = new Map(ranked.map((each) => [each.id, each]));
    return [...best, ...rest.map(({ id }) => known.get(id) ?? { id })];
  });
}

/** A hub with nothing public has no anonymous readers. */
export async function authorizeSearch({ hub, actor }: Context): Promise<void> {
  if (actor || !(await readHubSettings(hub.db)).allowPublic) authorize(actor, "account.read");
}

/** An exact name first, then by relevance. Without words, the newest first. */
export async function searchPackages(ctx: Context, raw: unknown) {
  const { hub, actor } = ctx;
  await authorizeSearch(ctx);
  const given = parseInput(SEARCH_PACKAGES.query, raw);
  const query = given.team ? given : { ...given, ...(await splitTeam(ctx, given.q)) };
  const { cursor = 0, limit } = query;
  const end = cursor + limit;
  const best = await bestOf(ctx, query, end + 1);
  const matchedIn = new Map(best.slice(cursor, end).map(({ id, matched }) => [id, matched]));
  const shown = [...matchedIn.keys()];

  const rows = await hub.db
    .select({
      id: packages.id,
      keywords: searchEntries.keywords,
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
    .innerJoin(searchEntries, eq(searchEntries.packageId, packages.id))
    .leftJoin(versions, eq(versions.id, packages.latestVersionId))
    .where(and(visiblePackages(actor), among(packages.id, shown)))
    .orderBy(sql`array_position(${sql.param(shown)}::uuid[], ${packages.id})`);
  const items = rows.map(({ id, ...row }) => ({ ...row, matched: matchedIn.get(id) ?? null }));
  return { items, nextCursor: best.length > end ? String(end) : null };
}
