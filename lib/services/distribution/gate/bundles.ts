import { and, eq, ne } from "drizzle-orm";
import pMap from "p-map";
import { among } from "@/db/among";
import { trees } from "@/db/schema/content";
import { bundles, versions } from "@/db/schema/packages";
import type { StoredForm } from "@/lib/core/install/protocol";
import { groupBy } from "@/lib/core/lists";
import { renderAndRecord } from "@/lib/services/packages/bundles/ensure";
import { type Bundle, loadSource, variantOf } from "@/lib/services/packages/bundles/render";
import type { Hub } from "@/lib/services/platform/hub";
import type { SharedRows } from "../shared-rows";

const RENDER_CONCURRENCY = 3;

/** One version's bundle for one target. */
export interface BundleRequest {
  readonly version: { readonly id: string; readonly packageId?: string };
  readonly target: string;
  /** The ids of the components that it is to lack, sorted. */
  readonly without?: readonly string[];
  /** The digest of a bundle that is, or once was, delivered. Without it, the current one is meant. */
  readonly pinnedBundle?: string;
}

/** The bundles of one version that have yet to be rendered. */
export interface MissingBundles {
  /** Equal keys mean the same work. */
  readonly key: string;
  readonly versionId: string;
  /** The size of the version's files. */
  readonly bytes: number;
  /** Gives the reason for each target that it cannot be rendered for. */
  render(): Promise<ReadonlyMap<string, string>>;
}

export interface BundleSearch {
  readonly form: StoredForm;
  readonly shared?: SharedRows;
  /** Decides when a rendering runs. If it stops waiting, it gives nothing, and those bundles count as failed. */
  readonly schedule?: (missing: MissingBundles) => Promise<ReadonlyMap<string, string> | undefined>;
}

function keyOf({ version, target, without, pinnedBundle }: BundleRequest): string {
  return `${version.id} ${target} ${pinnedBundle ?? variantOf(without)}`;
}

async function storedBundles({ db }: Hub, requests: readonly BundleRequest[], form: StoredForm) {
  const targets = new Set(requests.map(({ target }) => target));
  const hasPins = requests.some(({ pinnedBundle }) => pinnedBundle);
  const variants = new Set(requests.map(({ without }) => variantOf(without)));
  const requested = and(
    among(bundles.versionId, new Set(requests.map(({ version }) => version.id))),
    among(bundles.target, targets),
    eq(bundles.form, form),
    hasPins
      ? ne(bundles.status, "held")
      : and(eq(bundles.status, "current"), among(bundles.variant, variants)),
  );
  const rows = await db.select().from(bundles).where(requested);
  const byKey = new Map<string, Bundle>();
  // Of bundles with the same files, a pin takes the one that was rendered without the most.
  for (const row of hasPins ? rows.toSorted((a, b) => a.without.length - b.without.length) : rows) {
    if (hasPins) byKey.set(`${row.versionId} ${row.target} ${row.digest}`, row);
    if (row.status === "current") byKey.set(`${row.versionId} ${row.target} ${row.variant}`, row);
  }
  return byKey;
}

async function lookUp(
  hub: Hub,
  requests: readonly BundleRequest[],
  { form, shared }: BundleSearch,
): Promise<ReadonlyMap<string, Bundle>> {
  if (requests.length === 0) return new Map();
  const wanted = requests.flatMap((request) => {
    const { packageId } = request.version;
    return packageId ? { key: keyOf(request), packageId, request } : [];
  });
  if (!shared || wanted.length < requests.length) return storedBundles(hub, requests, form);
  return shared(`${form} bundle`, wanted, (keys) => {
    const unknown = new Set(keys);
    return storedBundles(
      hub,
      wanted.flatMap(({ key, request }) => (unknown.has(key) ? request : [])),
      form,
    );
  });
}

async function sizeOfVersion({ db }: Hub, versionId: string): Promise<number> {
  const [tree] = await db
    .select({ size: trees.size })
    .from(versions)
    .innerJoin(trees, eq(trees.digest, versions.digest))
    .where(eq(versions.id, versionId));
  return tree?.size ?? 0;
}

/** Looks up each request's bundle. One that has no current bundle is rendered now, which may fail. */
export async function findBundles(hub: Hub, requests: readonly BundleRequest[], search: BundleSearch) {
  const { form, schedule } = search;
  let stored = await lookUp(hub, requests, search);
  const missing = requests.filter((request) => !request.pinnedBundle && !stored.has(keyOf(request)));
  const failures = new Map<string, string>();
  async function renderTogether(together: readonly BundleRequest[]) {
    const [first] = together;
    if (!first) return;
    const targets = [...new Set(together.map(({ target }) => target))];
    const versionId = first.version.id;
    const render = async () =>
      renderAndRecord(hub, await loadSource(hub, versionId), targets, { form, without: first.without });
    const key = `${form} ${keyOf({ ...first, target: targets.join() })}`;
    const failed = schedule
      ? await schedule({ key, versionId, bytes: await sizeOfVersion(hub, versionId), render })
      : await render();
    for (const [target, failure] of failed ?? []) failures.set(keyOf({ ...first, target }), failure);
  }
  if (missing.length > 0) {
    const groups = groupBy(missing, (request) => keyOf({ ...request, target: "" }));
    await pMap(groups.values(), renderTogether, { concurrency: RENDER_CONCURRENCY });
    stored = await lookUp(hub, requests, search);
  }
  return {
    bundleOf: (request: BundleRequest) => stored.get(keyOf(request)),
    failureOf: (request: BundleRequest) => failures.get(keyOf(request)),
  };
}
