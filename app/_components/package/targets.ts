import { type Assessed, type Outcome, routeVerdicts, splitByUse } from "@/lib/core/delivery/verdicts";
import { TARGETS } from "@/lib/harnesses";
import { leadingHarnesses, ROUTES, type Route } from "@/lib/harnesses/serve/routes";

/** Titles by target id. A client component takes this as a prop, which keeps the exporters out of the browser. */
export const TARGET_TITLES: Readonly<Record<string, string>> = Object.fromEntries(
  TARGETS.map(({ id, title }) => [id, title]),
);

/** A stored analysis may name a target that has since left the registry. */
export function titleOf(target: string): string {
  return TARGET_TITLES[target] ?? target;
}

export type RouteOutcome = Route & Outcome;

/** What every route gets: first those of the harnesses in use, then the rest. */
export function outcomesOf(assessed: Assessed, used: readonly string[]) {
  return splitByUse(routeVerdicts(assessed, ROUTES), leadingHarnesses(used));
}

/** What a client component needs to speak of harnesses, for any of these teams. */
export function harnessesFor(teams: readonly { slug: string; usedHarnesses: readonly string[] }[]) {
  const usedBy = Object.fromEntries(teams.map((team) => [team.slug, leadingHarnesses(team.usedHarnesses)]));
  return { titles: TARGET_TITLES, routes: ROUTES, usedBy };
}

export type Harnesses = ReturnType<typeof harnessesFor>;
