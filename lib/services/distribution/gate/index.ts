// The one place that decides what a route gets of a package. Serving code takes only what it passes.

import type { Note } from "@/lib/core/analysis/report";
import { type Outline, type Plan, planDelivery } from "@/lib/core/delivery/plan";
import { selectsAll } from "@/lib/core/delivery/selection";
import { AppError } from "@/lib/core/errors";
import type { StoredForm } from "@/lib/core/install/protocol";
import { inWords, isDeliverable } from "@/lib/core/publishing/version-states";
import { loadAcceptances } from "@/lib/services/packages/bundles/losses";
import type { Bundle } from "@/lib/services/packages/bundles/render";
import type { PackageRef } from "@/lib/services/packages/find";
import type { Hub } from "@/lib/services/platform/hub";
import { labelOf } from "@/lib/services/platform/labels";
import { type BundleRequest, type BundleSearch, findBundles } from "./bundles";
import { chooseForRoutes, type RouteRequest } from "./choose";
import type { Candidate } from "./versions";

/** A private member cannot be written by hand, and is lost in a copy. */
declare class PassedTheGate {
  private readonly passed: true;
}

/** Only `gate` makes one, and `content.ts` reads the files of no other. */
export type DeliverableBundle = Bundle & PassedTheGate;

/** Why a route does not get a version. */
export interface Withheld {
  readonly code: "render_failed" | "unsupported" | "losses_not_accepted" | "dependency_unmet";
  readonly message: string;
  /** The lost restrictions that nobody has accepted. */
  readonly losses: readonly Note[];
}

/** What a route gets. */
export interface Passed {
  readonly version: Candidate;
  readonly bundle: DeliverableBundle;
  /** The components that are left out until the loss of a restriction of their own is accepted. */
  readonly waiting: readonly string[];
  /** Those losses. */
  readonly losses: readonly Note[];
  /** The ids of the packages that it needs. */
  readonly needs?: readonly string[];
}

/** With both, the route keeps an earlier version because the one that was asked for is withheld. */
export type Decision =
  | { readonly passed: Passed; readonly withheld?: Withheld }
  | { readonly passed?: undefined; readonly withheld: Withheld };

const MESSAGES = {
  unsupported: "This target can use nothing that the package holds.",
  losses_not_accepted: "It would lose a restriction here, and no approver has accepted that.",
};

function withheldBy({ withheld, unaccepted }: Plan): Withheld | undefined {
  if (!withheld) return undefined;
  return {
    code: withheld,
    message: MESSAGES[withheld],
    losses: withheld === "unsupported" ? [] : unaccepted,
  };
}

function outlineOfBundle(bundle: Bundle): Outline {
  return { ...bundle, components: bundle.components ?? [] };
}

function checkApproved({ pkg, version }: PinRequest | RouteRequest): void {
  if (isDeliverable(version.state)) return;
  const message = `${labelOf(pkg, version)} is ${inWords(version.state)}, and only approved versions are delivered.`;
  throw new AppError("conflict", "not_approved", message, { state: version.state });
}

/**
 * Decides each request, and renders the bundles that are missing. It throws for a version that is not
 * approved. The caller has checked that whoever asks may see the package. `versions.ts` tells which version a
 * range, a tag or a pin stands for.
 */
export async function gate<Request extends RouteRequest>(
  hub: Hub,
  requests: readonly Request[],
  search: BundleSearch,
): Promise<(Request & Decision)[]> {
  requests.forEach(checkApproved);
  const searches: Awaited<ReturnType<typeof findBundles>>[] = [];
  const find = async (wanted: readonly BundleRequest[]) =>
    searches.push(await findBundles(hub, wanted, search));
  const bundleOf = (request: BundleRequest) => searches.map((each) => each.bundleOf(request)).find(Boolean);
  const choiceOf = await chooseForRoutes(hub.db, requests, async (wanted) => {
    await find(wanted);
    return (request) => {
      const bundle = bundleOf(request);
      // Until an upgrade has rendered it again, nothing says which components it holds.
      const canSelect = bundle?.components || selectsAll(request.selection ?? {});
      return bundle && canSelect ? outlineOfBundle(bundle) : undefined;
    };
  });
  const bundleFor = (request: RouteRequest): BundleRequest => {
    const { version = request.version, plan } = choiceOf(request).chosen ?? {};
    return { version, target: request.target, without: plan?.without };
  };
  await find(requests.map(bundleFor).filter(({ without }) => without?.length));

  function decide(request: Request): Decision {
    const { asked, chosen, needs, unmet } = choiceOf(request);
    const withheld: Withheld | undefined = unmet
      ? { code: "dependency_unmet", message: unmet, losses: [] }
      : asked.plan && withheldBy(asked.plan);
    if (withheld && !chosen) return { withheld };
    const wanted = bundleFor(request);
    const bundle = bundleOf(wanted);
    if (!chosen?.plan || !bundle) {
      const failure = searches.map((each) => each.failureOf(wanted)).find(Boolean);
      const message =
        failure ?? `${labelOf(request.pkg, request.version)} has no bundle for ${request.target} yet.`;
      return { withheld: { code: "render_failed", message, losses: [] } };
    }
    // Leaving components out should lose nothing more. If it does, that is not delivered either.
    const { unaccepted } = planDelivery(outlineOfBundle(bundle), chosen.accepted);
    if (unaccepted.length > 0) return { withheld: lossesIn(unaccepted) };
    const { waiting, unaccepted: losses } = chosen.plan;
    return {
      withheld,
      passed: { version: chosen.version, bundle: bundle as DeliverableBundle, waiting, losses, needs },
    };
  }
  return requests.map((request) => ({ ...request, ...decide(request) }));
}

function lossesIn(losses: readonly Note[]): Withheld {
  return { code: "losses_not_accepted", message: MESSAGES.losses_not_accepted, losses };
}

/** A bundle that the caller names, by its digest or as the version's whole one. */
export interface PinRequest extends BundleRequest {
  readonly pkg: PackageRef;
  readonly version: Pick<Candidate, "id" | "version" | "state">;
}

/** As `gate`, for bundles that must come exactly as they are, or not at all. One that its target cannot use passes. */
export async function gateExactly<Request extends PinRequest>(
  hub: Hub,
  requests: readonly Request[],
  form: StoredForm,
) {
  requests.forEach(checkApproved);
  const { bundleOf } = await findBundles(hub, requests, { form });
  const lossy = requests.filter((request) => bundleOf(request)?.losses.length);
  const acceptedOf = await loadAcceptances(hub.db, [...new Set(lossy.map(({ version }) => version.id))]);
  return requests.map((request) => {
    const { pkg, version, target } = request;
    const bundle = bundleOf(request);
    if (!bundle) {
      const message = `This hub has no bundle of ${labelOf(pkg, version)} with the pinned digest. "skillcrib update" pins its own.`;
      throw new AppError("not_found", "unknown_bundle", message);
    }
    const { unaccepted } = planDelivery(outlineOfBundle(bundle), acceptedOf(version.id, target));
    if (unaccepted.length > 0) throw refusalOf(request, lossesIn(unaccepted));
    return { ...request, bundle: bundle as DeliverableBundle };
  });
}

function refusalOf({ pkg, version, target }: PinRequest, { code, message, losses }: Withheld) {
  if (code !== "losses_not_accepted") return new AppError("conflict", code, message);
  const lost = `${labelOf(pkg, version)} loses a restriction in ${target}, and no approver has accepted that.`;
  return new AppError("conflict", code, `${lost} ${losses[0]?.why}`, { notes: losses });
}

/** For a caller who names one version and target. It throws the refusal if the bundle is withheld. */
export async function requireBundle(
  hub: Hub,
  request: RouteRequest,
  form: StoredForm,
): Promise<DeliverableBundle> {
  const [decided] = await gate(hub, [request], { form });
  if (decided?.passed) return decided.passed.bundle;
  if (decided && decided.withheld.code !== "unsupported") throw refusalOf(request, decided.withheld);
  const [whole] = await gateExactly(hub, [request], form);
  if (!whole) throw new Error("The gate decides every request.");
  return whole.bundle;
}
