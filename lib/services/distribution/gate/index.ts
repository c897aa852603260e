// The one place that decides whether a route gets a version's bundle. Serving code takes only what it passes.
import type { Note } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import { inWords, isDeliverable } from "@/lib/core/publishing/version-states";
import { loadAcceptances } from "@/lib/services/packages/bundles/losses";
import type { Bundle } from "@/lib/services/packages/bundles/render";
import type { Hub } from "@/lib/services/platform/hub";
import { labelOf } from "@/lib/services/platform/labels";
import { type BundleRequest, type BundleSearch, findBundles } from "./bundles";

/** A private member cannot be written by hand, and is lost in a copy. */
declare class PassedTheGate {
  private readonly passed: true;
}

/** Only `gate` makes one, and `content.ts` reads the files of no other. */
export type DeliverableBundle = Bundle & PassedTheGate;

/** Why a route does not get a version. */
export interface Withheld {
  readonly code: "render_failed" | "unsupported" | "losses_not_accepted";
  readonly message: string;
  /** The lost restrictions that nobody has accepted. */
  readonly losses: readonly Note[];
}

export type Decision =
  | { readonly bundle: DeliverableBundle; readonly withheld?: undefined }
  | { readonly bundle?: undefined; readonly withheld: Withheld };

interface GateOptions extends BundleSearch {
  /** A download, or a lockfile's pin, gets its bundle even where the target can use nothing in it. */
  readonly evenIfUnsupported?: boolean;
}

function withhold(code: Withheld["code"], message: string, losses: readonly Note[] = []): Decision {
  return { withheld: { code, message, losses } };
}

function checkApproved({ pkg, version }: BundleRequest): void {
  if (isDeliverable(version.state)) return;
  const message = `${labelOf(pkg, version)} is ${inWords(version.state)}, and only approved versions are delivered.`;
  throw new AppError("conflict", "not_approved", message, { state: version.state });
}

/**
 * Decides each request, and renders the bundles that are missing. It throws for a version that is not
 * approved, or a pinned bundle that it does not know. The caller has checked that whoever asks may see the
 * package. `versions.ts` tells which version a range, a tag or a pin stands for.
 */
export async function gate<Request extends BundleRequest>(
  hub: Hub,
  requests: readonly Request[],
  options: GateOptions,
): Promise<(Request & Decision)[]> {
  requests.forEach(checkApproved);
  const { bundleOf, failureOf } = await findBundles(hub, requests, options);
  const lossy = requests.filter((request) => bundleOf(request)?.losses.length);
  const unaccepted = await loadAcceptances(hub.db, [...new Set(lossy.map(({ version }) => version.id))]);

  function decide(request: Request): Decision {
    const { pkg, version, target, pinnedBundle } = request;
    const label = labelOf(pkg, version);
    const bundle = bundleOf(request);
    if (!bundle && pinnedBundle) {
      const message = `This hub has no bundle of ${label} with the pinned digest. "skillcrib update" pins its own.`;
      throw new AppError("not_found", "unknown_bundle", message);
    }
    if (!bundle)
      return withhold("render_failed", failureOf(request) ?? `${label} has no bundle for ${target}.`);
    if (bundle.verdict === "unsupported" && !options.evenIfUnsupported) {
      return withhold("unsupported", "This target can use nothing that the package holds.");
    }
    const losses = unaccepted(version.id, target, bundle.losses);
    if (losses.length > 0) {
      const message = "It would lose a restriction here, and no approver has accepted that.";
      return withhold("losses_not_accepted", message, losses);
    }
    return { bundle: bundle as DeliverableBundle };
  }
  return requests.map((request) => ({ ...request, ...decide(request) }));
}

/** The answer to a call that asked for this one bundle. */
export function refusalOf({ pkg, version, target }: BundleRequest, { code, message, losses }: Withheld) {
  if (code !== "losses_not_accepted") return new AppError("conflict", code, message);
  const lost = `${labelOf(pkg, version)} loses a restriction in ${target}, and no approver has accepted that.`;
  return new AppError("conflict", code, `${lost} ${losses[0]?.why}`, { notes: losses });
}

/** For a caller who names one version and target. It throws the refusal if the bundle is withheld. */
export async function requireBundle(hub: Hub, request: BundleRequest, form: BundleSearch["form"]) {
  const [decided] = await gate(hub, [request], { form, evenIfUnsupported: true });
  if (!decided) throw new Error("The gate decides every request.");
  if (decided.withheld) throw refusalOf(request, decided.withheld);
  return decided.bundle;
}
