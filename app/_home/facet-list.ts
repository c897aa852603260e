import type { Query } from "@/lib/api/url";
import { leadingHarnesses } from "@/lib/harnesses/serve/routes";
import { capitalised } from "../_components/format";
import { KINDS } from "../_components/package/components";
import { TARGET_TITLES } from "../_components/package/targets";

export interface Facet {
  /** Its name in the address and in the API. */
  readonly name: string;
  readonly label: string;
  /** What it says while it filters nothing. */
  readonly any: string;
  readonly options: readonly (readonly [value: string, text: string])[];
}

const VERDICT: Facet = {
  name: "verdict",
  label: "How well it works there",
  any: "At least in part",
  options: [
    ["adapted", "With nothing lost"],
    ["native", "Natively"],
  ],
};

const ORDERS = [
  ["use", "Most used first"],
  ["date", "Newest first"],
] as const;

export function facetsFor(
  query: Query,
  teams: readonly string[],
  used: readonly string[],
  common: readonly string[],
): Facet[] {
  const keywords = [...new Set([...common, ...(query.keyword ? [query.keyword] : [])])].sort();
  const ours = leadingHarnesses(used);
  const rank = (id: string) => (ours.includes(id) ? 0 : 1);
  const allTeams = [...new Set([...teams, ...(query.team ? [query.team] : [])])];
  const kinds = Object.entries(KINDS).map(([kind, { noun }]) => [kind, capitalised(noun)] as const);
  const targets = Object.entries(TARGET_TITLES).sort(
    ([idA, a], [idB, b]) => rank(idA) - rank(idB) || a.localeCompare(b),
  );
  const runs = [
    ["0", "Runs no code"],
    ["1", "Runs code"],
  ] as const;
  return [
    { name: "kind", label: "Kind", any: "Any kind", options: kinds },
    { name: "team", label: "Team", any: "All teams", options: allTeams.map((team) => [team, team] as const) },
    { name: "target", label: "Works in", any: "Any harness", options: targets },
    ...(query.target ? [VERDICT] : []),
    { name: "runsCode", label: "Code", any: "Any content", options: runs },
    ...(keywords.length > 0
      ? [
          {
            name: "keyword",
            label: "Keyword",
            any: "Any keyword",
            options: keywords.map((each) => [each, each] as const),
          },
        ]
      : []),
    { name: "archived", label: "Archived", any: "Not archived", options: [["1", "Archived"]] },
    {
      name: "sort",
      label: "Order",
      any: query.q ? "Best match first" : "Newest first",
      options: query.q ? ORDERS : ORDERS.slice(0, 1),
    },
  ];
}
