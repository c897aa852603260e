// Which version a route gets, and which of its components. Serving and previews differ only in where outlines come from.

import type { Queryable } from "@/db/client";
import type { Selector } from "@/lib/api/selectors";
import { fits, inRange } from "@/lib/core/delivery/dependencies";
import { type Accepted, type Outline, type Plan, planDelivery } from "@/lib/core/delivery/plan";
import { type Selection, selectsAll } from "@/lib/core/delivery/selection";
import { groupBy } from "@/lib/core/lists";
import { loadAcceptances } from "@/lib/services/packages/bundles/losses";
import { needsOf } from "@/lib/services/packages/dependencies/graph";
import type { PackageRef } from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { type Candidate, earlierVersions } from "./versions";
import { selectionIn } from "./waivers";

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
  /** Requests that share this meet each other's dependencies. Without it, dependencies are not looked at. */
  readonly deliveredWith?: string;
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
  /** The ids of the packages that the chosen version needs. */
  readonly needs?: readonly string[];
  /** Which need keeps the version that was asked for from the route. */
  readonly unmet?: string;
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

const isLossy = ({ plan }: Planned) => plan?.withheld === "losses_not_accepted";
const routeOf = ({ deliveredWith, target }: RouteRequest) => `${deliveredWith} ${target}`;

/** The earlier versions that each of these requests could take instead, the newest first. */
async function planEarlier(
  db: Queryable,
  requests: readonly RouteRequest[],
  find: FindOutlines,
  options: ChooseOptions,
): Promise<ReadonlyMap<RouteRequest, Planned[]>> {
  const ranges = requests.flatMap((request) => {
    const { selector } = request;
    return selector?.kind === "range" ? { ...request, selector, request } : [];
  });
  if (ranges.length === 0) return new Map();
  const earlierOf = await earlierVersions(db, ranges);
  const candidates = ranges.flatMap((each) => earlierOf(each).map((version) => ({ ...each, version })));
  const planOf = await planEach(db, candidates, find, options);
  const groups = groupBy(candidates, ({ request }) => request);
  return new Map([...groups].map(([request, earlier]) => [request, earlier.map(planOf).filter(passes)]));
}

/** Gives a look-up for each request's choice. */
export async function chooseForRoutes(
  db: Queryable,
  requests: readonly RouteRequest[],
  find: FindOutlines,
  options: ChooseOptions = {},
): Promise<(request: RouteRequest) => Choice> {
  const planOf = await planEach(db, requests, find, options);
  const planned = new Map(requests.map((request) => [request, planOf(request)]));
  const lossyRoutes = new Set(
    [...planned].flatMap(([request, asked]) => (isLossy(asked) ? routeOf(request) : [])),
  );
  // A version that has nothing for the route does not fall back: its author took that part out.
  const mayFallBack = ([request, asked]: [RouteRequest, Planned]) =>
    isLossy(asked)
      ? !asked.accepted.heldByUpgrade
      : request.version.dependencyCount > 0 && lossyRoutes.has(routeOf(request));
  const fallingBack = [...planned].filter(mayFallBack).map(([request]) => request);
  const earlier = await planEarlier(db, fallingBack, find, options);
  const linked = requests.filter(({ deliveredWith }) => deliveredWith);
  const needs = await needsOf(
    db,
    linked.flatMap((request) => [request, ...(earlier.get(request) ?? [])].map(({ version }) => version)),
  );
  const peers = new Map(
    (needs.size > 0 ? linked : []).map((request) => [
      `${routeOf(request)} ${request.version.packageId}`,
      request,
    ]),
  );
  const needsIn = (request: RouteRequest, { version }: Planned) =>
    (request.deliveredWith ? needs.get(version.id) : undefined) ?? [];

  /** Null while it is being made, so that a circle ends. */
  const choices = new Map<RouteRequest, Choice | null>();
  function unmetNeed(request: RouteRequest, candidate: Planned) {
    return needsIn(request, candidate).find(({ packageId, range }) => {
      const peer = peers.get(`${routeOf(request)} ${packageId}`);
      if (!peer || choices.get(peer) === null) return true;
      const { asked, chosen, unmet } = choiceOf(peer);
      // A dependency that has nothing for the route is not missed there.
      return chosen ? !fits(chosen.version.version, range) : isLossy(asked) || unmet !== undefined;
    });
  }
  function choose(request: RouteRequest): Choice {
    const asked = planned.get(request) ?? planOf(request);
    const need = passes(asked) ? unmetNeed(request, asked) : undefined;
    const fallbacks = need || isLossy(asked) ? earlier.get(request) : undefined;
    const chosen = passes(asked) && !need ? asked : fallbacks?.find((each) => !unmetNeed(request, each));
    return {
      asked,
      chosen,
      needs: chosen && needsIn(request, chosen).flatMap(({ packageId }) => packageId ?? []),
      unmet: need && `${labelOf(request.pkg)} needs ${inRange(need)}, which is withheld from this harness.`,
    };
  }
  function choiceOf(request: RouteRequest): Choice {
    const known = choices.get(request);
    if (known) return known;
    choices.set(request, null);
    const choice = choose(request);
    choices.set(request, choice);
    return choice;
  }
  return choiceOf;
}
