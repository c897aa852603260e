import { and, eq, getTableColumns, ne } from "drizzle-orm";
import pMap from "p-map";
import { among } from "@/db/among";
import { bundles } from "@/db/schema/packages";
import type { StoredForm } from "@/lib/core/install/protocol";
import { groupBy } from "@/lib/core/lists";
import { renderAndRecord } from "@/lib/services/packages/bundles/ensure";
import { type Bundle, loadSource } from "@/lib/services/packages/bundles/render";
import type { PackageRef, Version } from "@/lib/services/packages/find";
import type { Hub } from "@/lib/services/platform/hub";
import { type RowCache, reread, stampOf } from "../row-cache";

const RENDER_CONCURRENCY = 3;

/** One version's bundle for one target. */
export interface BundleRequest {
  readonly pkg: PackageRef;
  readonly version: Pick<Version, "id" | "version" | "state">;
  readonly target: string;
  /** The digest of a bundle that is, or once was, the one delivered. Without it, the current one is meant. */
  readonly pinnedBundle?: string;
}

export interface BundleSearch {
  readonly form: StoredForm;
  readonly rowCache?: RowCache;
}

function keyOf({ version, target, pinnedBundle = "current" }: BundleRequest): string {
  return `${version.id} ${target} ${pinnedBundle}`;
}

async function storedBundles(
  { db }: Hub,
  requests: readonly BundleRequest[],
  { form, rowCache }: BundleSearch,
) {
  const targets = new Set(requests.map(({ target }) => target));
  const hasPins = requests.some(({ pinnedBundle }) => pinnedBundle);
  const requested = and(
    among(bundles.versionId, new Set(requests.map(({ version }) => version.id))),
    among(bundles.target, targets),
    eq(bundles.form, form),
    hasPins ? ne(bundles.status, "held") : eq(bundles.status, "current"),
  );
  const rows = await reread<Bundle>(db, rowCache, {
    topic: `bundles for ${[...targets].join()}`,
    select: (ids) =>
      db
        .select({ ...getTableColumns(bundles), stamp: stampOf(bundles.id, bundles) })
        .from(bundles)
        .where(ids ? among(bundles.id, ids) : requested),
  });
  const byKey = new Map<string, Bundle>();
  for (const row of rows) {
    if (hasPins) byKey.set(`${row.versionId} ${row.target} ${row.digest}`, row);
    if (row.status === "current") byKey.set(`${row.versionId} ${row.target} current`, row);
  }
  return byKey;
}

/** Looks up each request's bundle. One that has no current bundle is rendered now, which may fail. */
export async function findBundles(hub: Hub, requests: readonly BundleRequest[], search: BundleSearch) {
  let stored = await storedBundles(hub, requests, search);
  const missing = requests.filter((request) => !request.pinnedBundle && !stored.has(keyOf(request)));
  const failures = new Map<string, ReadonlyMap<string, string>>();
  const renderVersion = async ([id, ofVersion]: [string, BundleRequest[]]) => {
    const targets = [...new Set(ofVersion.map(({ target }) => target))];
    failures.set(id, await renderAndRecord(hub, await loadSource(hub, id), targets, search.form));
  };
  if (missing.length > 0) {
    const byVersion = groupBy(missing, ({ version }) => version.id);
    await pMap(byVersion, renderVersion, { concurrency: RENDER_CONCURRENCY });
    stored = await storedBundles(hub, requests, search);
  }
  return {
    bundleOf: (request: BundleRequest) => stored.get(keyOf(request)),
    failureOf: ({ version, target }: BundleRequest) => failures.get(version.id)?.get(target),
  };
}
