import { and, eq, getTableColumns, ne } from "drizzle-orm";
import pMap from "p-map";
import { among } from "@/db/among";
import { bundles } from "@/db/schema/packages";
import type { StoredForm } from "@/lib/core/install/protocol";
import { groupBy } from "@/lib/core/lists";
import { renderAndRecord } from "@/lib/services/packages/bundles/ensure";
import { type Bundle, loadSource, variantOf } from "@/lib/services/packages/bundles/render";
import type { Hub } from "@/lib/services/platform/hub";
import { type RowCache, reread, stampOf } from "../row-cache";

const RENDER_CONCURRENCY = 3;

/** One version's bundle for one target. */
export interface BundleRequest {
  readonly version: { readonly id: string };
  readonly target: string;
  /** The ids of the components that it is to lack, sorted. */
  readonly without?: readonly string[];
  /** The digest of a bundle that is, or once was, delivered. Without it, the current one is meant. */
  readonly pinnedBundle?: string;
}

export interface BundleSearch {
  readonly form: StoredForm;
  readonly rowCache?: RowCache;
  /** Keeps this search's rows apart from other searches' in the row cache. */
  readonly topic?: string;
}

function keyOf({ version, target, without, pinnedBundle }: BundleRequest): string {
  return `${version.id} ${target} ${pinnedBundle ?? variantOf(without)}`;
}

async function storedBundles(
  { db }: Hub,
  requests: readonly BundleRequest[],
  { form, rowCache, topic = "" }: BundleSearch,
) {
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
  const rows = await reread<Bundle>(db, rowCache, {
    topic: `bundles ${topic} for ${[...targets].join()}`,
    select: (ids) =>
      db
        .select({ ...getTableColumns(bundles), stamp: stampOf(bundles.id, bundles) })
        .from(bundles)
        .where(ids ? among(bundles.id, ids) : requested),
  });
  const byKey = new Map<string, Bundle>();
  // Of bundles with the same files, a pin takes the one that was rendered without the most.
  for (const row of hasPins ? rows.toSorted((a, b) => a.without.length - b.without.length) : rows) {
    if (hasPins) byKey.set(`${row.versionId} ${row.target} ${row.digest}`, row);
    if (row.status === "current") byKey.set(`${row.versionId} ${row.target} ${row.variant}`, row);
  }
  return byKey;
}

/** Looks up each request's bundle. One that has no current bundle is rendered now, which may fail. */
export async function findBundles(hub: Hub, requests: readonly BundleRequest[], search: BundleSearch) {
  let stored = requests.length > 0 ? await storedBundles(hub, requests, search) : new Map<string, Bundle>();
  const missing = requests.filter((request) => !request.pinnedBundle && !stored.has(keyOf(request)));
  const failures = new Map<string, string>();
  async function renderTogether(together: readonly BundleRequest[]) {
    const [first] = together;
    if (!first) return;
    const targets = [...new Set(together.map(({ target }) => target))];
    const source = await loadSource(hub, first.version.id);
    const failed = await renderAndRecord(hub, source, targets, { form: search.form, without: first.without });
    for (const [target, failure] of failed) failures.set(keyOf({ ...first, target }), failure);
  }
  if (missing.length > 0) {
    const groups = groupBy(missing, (request) => keyOf({ ...request, target: "" }));
    await pMap(groups.values(), renderTogether, { concurrency: RENDER_CONCURRENCY });
    stored = await storedBundles(hub, requests, search);
  }
  return {
    bundleOf: (request: BundleRequest) => stored.get(keyOf(request)),
    failureOf: (request: BundleRequest) => failures.get(keyOf(request)),
  };
}
