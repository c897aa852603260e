import { selectionIn } from "./waivers";
// Which version a route gets, and which of its components. Serving and previews differ only in where outlines come from.

import type { Queryable } from "@/db/client";
import type { Selector } from "@/lib/api/selectors";
import { type Accepted, type Outline, type Plan, planDelivery } from "@/lib/core/delivery/plan";
import { type Selection, selectsAll } from "@/lib/core/delivery/selection";
import { groupBy } from "@/lib/core/lists";
import { loadAcceptances } from "@/lib/services/packages/bundles/losses";
import type { PackageRef } from "@/lib/services/packages/find";
import { type Candidate, earlierVersions } from "./versions";

/** One package, for one target. */
export interface RouteRequest {
  readonly pkg: PackageRef;
  readonly version: Candidate;
  readonly target: string;
  readonly selection?: Selection;
  /** How the version was chosen. Only a range falls back to an earlier one. */
  readonly selector?: Selector;
  /** The team whose policy an earlier version must meet. */
  readonly forTeamId?: string;
}

/** Gives a look-up for these requests' outlines. It gives none for a version that cannot be rendered. */
export type FindOutlines = (
  requests: readonly RouteRequest[],
) => Promise<(request: RouteRequest) => Outline | undefined>;

interface Planned {
  readonly version: Candidate;
  readonly plan?: Plan;
  readonly accepted: Accepted;
}

export interface Choice {
  /** The version that was asked for. */
  readonly asked: Planned;
  /** What the route gets: that version, an earlier one, or nothing. */
  readonly chosen?: Planned;
}

export interface ChooseOptions {
  /** The id of a version that an upgrade holds, to treat as released. */
  readonly releasing?: string;
}

async function planEach(
  db: Queryable,
  requests: readonly RouteRequest[],
  find: FindOutlines,
  options: ChooseOptions,
) {
  const outlineFor = await find(requests);
  // Most bundles lose nothing and are taken whole, and then no acceptance matters.
  const inDoubt = requests.filter(
    (each) => !selectsAll(each.selection ?? {}) || outlineFor(each)?.losses.length,
  );
  const acceptedOf = await loadAcceptances(db, [...new Set(inDoubt.map(({ version }) => version.id))]);
  // A selection belongs to one entry, whose requests for all targets share it.
  const waiving = groupBy(
    requests.filter(({ selection }) => selection?.waivedIn),
    ({ selection }) => selection,
  );
  const applying = new Map<RouteRequest, Selection>();
  for (const [selection = {}, ofEntry] of waiving) {
    const byVersion = new Map<string, Selection>();
    for (const request of ofEntry) {
      const { version } = request;
      const inVersion = byVersion.get(version.id) ?? (await selectionIn(db, version, selection));
      byVersion.set(version.id, inVersion);
      applying.set(request, inVersion);
    }
  }
  return (request: RouteRequest): Planned => {
    const { version, target } = request;
    const selection = applying.get(request) ?? request.selection;
    const outline = outlineFor(request);
    const accepted = {
      ...acceptedOf(version.id, target),
      ...(options.releasing === version.id && { heldByUpgrade: false }),
    };
    return { version, accepted, plan: outline && planDelivery(outline, accepted, selection) };
  };
}

const passes = ({ plan }: Planned) => plan !== undefined && !plan.withheld;

/** Gives a look-up for each request's choice. */
export async function chooseForRoutes(
  db: Queryable,
  requests: readonly RouteRequest[],
  find: FindOutlines,
  options: ChooseOptions = {},
): Promise<(request: RouteRequest) => Choice> {
  const planOf = await planEach(db, requests, find, options);
  const planned = new Map(requests.map((request) => [request, planOf(request)]));
  // A version that has nothing for the route does not fall back: its author took that part out.
  const fallingBack = [...planned].flatMap(([request, { plan, accepted }]) => {
    const { selector } = request;
    const fallsBack =
      plan?.withheld === "losses_not_accepted" && selector?.kind === "range" && !accepted.heldByUpgrade;
    return fallsBack ? { ...request, selector, request } : [];
  });

  const fallbacks = new Map<RouteRequest, Planned | undefined>();
  if (fallingBack.length > 0) {
    const earlierOf = await earlierVersions(db, fallingBack);
    const candidates = fallingBack.flatMap((each) =>
      earlierOf(each).map((version) => ({ ...each, version })),
    );
    const planOfEarlier = await planEach(db, candidates, find, options);
    for (const [request, earlier] of groupBy(candidates, (each) => each.request)) {
      fallbacks.set(request, earlier.map(planOfEarlier).find(passes));
    }
  }
  return (request) => {
    const asked = planned.get(request) ?? planOf(request);
    return { asked, chosen: passes(asked) ? asked : fallbacks.get(request) };
  };
}
