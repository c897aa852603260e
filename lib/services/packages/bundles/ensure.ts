import { and, eq, inArray } from "drizzle-orm";
import pMap from "p-map";
import { among } from "@/db/among";
import { bundles } from "@/db/schema/packages";
import type { Note } from "@/lib/core/analysis/report";
import type { StoredForm } from "@/lib/core/install/protocol";
import { TARGETS } from "@/lib/harnesses";
import type { Hub } from "@/lib/services/platform/hub";
import { loadAcceptances } from "./losses";
import { type Bundle, loadSource, recordBundles, renderAll, type Source } from "./render";

/** Deliver `bundle` only when `withheld`, its losses that nobody accepted, is empty. */
export type Ensured = { readonly bundle: Bundle; readonly withheld: Note[] } | { readonly failure: string };

const RENDER_CONCURRENCY = 3;

const slotOf = (versionId: string, target: string) => `${versionId} ${target}`;

function currentBundles(
  hub: Hub,
  versionIds: readonly string[],
  targets: readonly string[],
  form: StoredForm,
): Promise<Bundle[]> {
  return hub.db
    .select()
    .from(bundles)
    .where(
      and(
        among(bundles.versionId, versionIds),
        inArray(bundles.target, [...targets]),
        eq(bundles.form, form),
        eq(bundles.status, "current"),
      ),
    );
}

/**
 * Renders one version for several targets, with one commit. Gives the reason for each target that it
 * cannot be rendered for. A fault of the hub's is thrown instead.
 */
async function renderAndRecord(
  hub: Hub,
  source: Source,
  targets: readonly string[],
  form: StoredForm,
): Promise<Map<string, string>> {
  const { rendered, failures } = await renderAll(hub, source, targets, form);
  if (rendered.length > 0) await hub.db.transaction((tx) => recordBundles(tx, rendered, "current"));
  return failures;
}

/**
 * Each version's current bundle for each of its targets, rendered now if it has none. It checks no access
 * and no state. `wanted` holds the targets by version.
 */
export async function ensureAllBundles(
  hub: Hub,
  wanted: ReadonlyMap<string, ReadonlySet<string>>,
  form: StoredForm,
): Promise<(versionId: string, target: string) => Ensured | undefined> {
  const allTargets = [...new Set([...wanted.values()].flatMap((targets) => [...targets]))];
  const found = await currentBundles(hub, [...wanted.keys()], allTargets, form);
  const stored = new Set(found.map(({ versionId, target }) => slotOf(versionId, target)));
  const missing = Array.from(wanted, ([versionId, targets]) => ({
    versionId,
    targets: [...targets].filter((target) => !stored.has(slotOf(versionId, target))),
  })).filter(({ targets }) => targets.length > 0);

  const results = new Map<string, Ensured>();
  const renderOne = async ({ versionId, targets }: (typeof missing)[number]) => {
    const failures = await renderAndRecord(hub, await loadSource(hub, versionId), targets, form);
    for (const [target, failure] of failures) results.set(slotOf(versionId, target), { failure });
  };
  await pMap(missing, renderOne, { concurrency: RENDER_CONCURRENCY });
  const renewed = missing.map(({ versionId }) => versionId);
  const current =
    renewed.length > 0 ? found.concat(await currentBundles(hub, renewed, allTargets, form)) : found;

  const lossy = current.filter((bundle) => bundle.losses.length > 0).map((bundle) => bundle.versionId);
  const unaccepted = await loadAcceptances(hub.db, [...new Set(lossy)]);
  for (const bundle of current) {
    const { versionId, target, losses } = bundle;
    results.set(slotOf(versionId, target), { bundle, withheld: unaccepted(versionId, target, losses) });
  }
  return (versionId, target) => results.get(slotOf(versionId, target));
}

/** As `ensureAllBundles`, for one target. The results are by version. */
export async function ensureBundles(
  hub: Hub,
  versionIds: readonly string[],
  target: string,
  form: StoredForm,
): Promise<Map<string, Ensured>> {
  const bundleOf = await ensureAllBundles(
    hub,
    new Map(versionIds.map((id) => [id, new Set([target])])),
    form,
  );
  const results = new Map<string, Ensured>();
  for (const id of versionIds) {
    const ensured = bundleOf(id, target);
    if (ensured) results.set(id, ensured);
  }
  return results;
}

/** Renders what harnesses install as soon as a version is approved, so that their first pull need not wait. */
export async function renderAhead(hub: Hub, versionId: string, signal: AbortSignal): Promise<void> {
  const targets = TARGETS.filter(({ forms }) => forms.includes("plugin")).map(({ id }) => id);
  const stored = await currentBundles(hub, [versionId], targets, "plugin");
  const missing = targets.filter((id) => !stored.some(({ target }) => target === id));
  if (missing.length === 0) return;
  const source = await loadSource(hub, versionId);
  // Purged since it was approved.
  if (source.files.length === 0) return;
  signal.throwIfAborted();
  await renderAndRecord(hub, source, missing, "plugin");
}
