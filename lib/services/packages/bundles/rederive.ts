import { and, eq, inArray, lt } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { analyses, bundles, versions } from "@/db/schema/packages";
import type { Analysis, Run } from "@/lib/core/analysis/report";
import { needsAcceptance } from "@/lib/core/analysis/report";
import { planDelivery } from "@/lib/core/delivery/plan";
import type { TreeEntry } from "@/lib/core/files/tree";
import { DELIVERABLE_STATES } from "@/lib/core/publishing/version-states";
import { ANALYSIS_REVISION, findTarget } from "@/lib/harnesses";
import { ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { listTree } from "../content/trees";
import { recordDependencies } from "../dependencies/record";
import { factsOf, saveDerived } from "../derived";
import { lockVersionById } from "../find";
import { refreshPackage } from "../summary";
import { loadAcceptances } from "./losses";
import { type Bundle, loadSource, type Rendering, type RenderSource, recordBundles, render } from "./render";

const CODE = /\.([cm]?[jt]s|sh|py|ps1)$/;

/** What a bundle runs, the code of any adapter that we generate included. */
function behaviourOf(runs: readonly Run[], entries: readonly TreeEntry[]): string {
  const code = entries.filter((entry) => entry.mode === "755" || CODE.test(entry.path));
  const commands = runs.map(({ kind, path, command, when }) => JSON.stringify([kind, path, command, when]));
  return [...commands, ...code.map(({ path, sha256 }) => `${sha256} ${path}`)].sort().join("\n");
}

async function needsReviewer(tx: Transaction, old: Bundle, next: Rendering): Promise<boolean> {
  if (behaviourOf(old.runs, await listTree(tx, old.digest)) !== behaviourOf(next.runs, next.entries))
    return true;
  const accepted = (await loadAcceptances(tx, [old.versionId]))(old.versionId, old.target);
  const before = planDelivery({ ...old, components: next.components }, accepted);
  const known = new Set(before.unaccepted.map(({ id }) => id));
  // A bundle that is withheld anyway stays so, until its new losses are accepted.
  return (
    before.withheld !== "losses_not_accepted" &&
    planDelivery(next, accepted).unaccepted.some(({ id }) => !known.has(id))
  );
}

export function sameSlotAs(bundle: Pick<Bundle, "versionId" | "target" | "form" | "variant">) {
  return and(
    eq(bundles.versionId, bundle.versionId),
    eq(bundles.target, bundle.target),
    eq(bundles.form, bundle.form),
    eq(bundles.variant, bundle.variant),
  );
}

async function rerender(hub: Hub, source: RenderSource, old: Bundle): Promise<void> {
  const next = await render(hub, source, old.target, old);
  await inTransaction(ownContext(hub), async (tx) => {
    const { pkg, version } = await lockVersionById(tx, old.versionId);
    const checked = await tx
      .update(bundles)
      .set({ revision: ANALYSIS_REVISION, components: old.components ?? next.components })
      .where(
        and(eq(bundles.id, old.id), eq(bundles.status, "current"), lt(bundles.revision, ANALYSIS_REVISION)),
      )
      .returning({ id: bundles.id });
    if (checked.length === 0) return;
    await tx.delete(bundles).where(and(sameSlotAs(old), eq(bundles.status, "held")));

    const held = await needsReviewer(tx, old, next);
    if (!held && next.digest === old.digest) {
      const { verdict, losses, components, skills, zipSha256 } = next;
      await tx
        .update(bundles)
        .set({ verdict, losses, components, skills, zipSha256 })
        .where(eq(bundles.id, old.id));
      return tx.record("bundle.rechecked", { pkg, version });
    }
    if (!held) await tx.update(bundles).set({ status: "superseded" }).where(eq(bundles.id, old.id));
    await recordBundles(tx, [next], held ? "held" : "current");
    const details = { target: old.target, form: old.form, from: old.digest, to: next.digest };
    await tx.record(held ? "bundle.held" : "bundle.replaced", { pkg, version }, details);
  });
}

/** A version whose losses were all accepted has nothing for an upgrade to hold. */
async function withholdsAnything(tx: Transaction, versionId: string, analysis: Analysis): Promise<boolean> {
  const acceptedOf = await loadAcceptances(tx, [versionId]);
  return [...analysis.compatibility, ...(analysis.homeLosses ?? [])].some(({ target, notes }) =>
    notes.some((note) => needsAcceptance(note) && !acceptedOf(versionId, target).loss(note)),
  );
}

async function reanalyse(hub: Hub, { versionId, name, files }: RenderSource): Promise<void> {
  const derived = await hub.runTask("analysePackage", { name, files, limits: hub.config.limits });
  await inTransaction(ownContext(hub), async (tx) => {
    const { pkg, version } = await lockVersionById(tx, versionId);
    const outdated = and(eq(analyses.versionId, versionId), lt(analyses.revision, ANALYSIS_REVISION));
    if ((await tx.$count(analyses, outdated)) === 0) return;
    await saveDerived(tx, versionId, derived);
    await recordDependencies(tx, { teamId: pkg.teamId, versionId }, derived.analysis.dependencies);
    const heldByUpgrade = version.heldByUpgrade && (await withholdsAnything(tx, versionId, derived.analysis));
    await tx
      .update(versions)
      .set({ ...factsOf(derived), heldByUpgrade })
      .where(eq(versions.id, versionId));
    await refreshPackage(tx, pkg);
    await tx.record("version.reanalysed", { pkg, version });
  });
}

/** After an upgrade, derives again whatever older code derived. What fails stays as it was, until the next run. */
export async function rederiveOutdated(hub: Hub, signal: AbortSignal): Promise<void> {
  const oldAnalyses = await hub.db
    .select({ versionId: analyses.versionId })
    .from(analyses)
    .where(lt(analyses.revision, ANALYSIS_REVISION));
  const isOldBundle = and(eq(bundles.status, "current"), lt(bundles.revision, ANALYSIS_REVISION));
  const oldBundles = await hub.db
    .selectDistinct({ versionId: bundles.versionId })
    .from(bundles)
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .where(and(isOldBundle, inArray(versions.state, [...DELIVERABLE_STATES])));
  const toAnalyse = new Set(oldAnalyses.map((row) => row.versionId));
  const toRender = new Set(oldBundles.map((row) => row.versionId));

  for (const versionId of new Set([...toRender, ...toAnalyse])) {
    signal.throwIfAborted();
    const report = (err: unknown) => hub.log.error({ err, versionId }, "Could not derive a version again");
    const source = await loadSource(hub, versionId).catch(report);
    if (!source) continue;
    if (toAnalyse.has(versionId)) await reanalyse(hub, source).catch(report);
    if (!toRender.has(versionId)) continue;
    for (const old of await hub.db
      .select()
      .from(bundles)
      .where(and(eq(bundles.versionId, versionId), isOldBundle))) {
      if (findTarget(old.target)) await rerender(hub, source, old).catch(report);
    }
  }
}
