import { and, eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { analyses, type BundleStatus, bundles, packages, versions } from "@/db/schema/packages";
import { AppError, isAppError, messageOf } from "@/lib/core/errors";
import type { TreeFile } from "@/lib/core/files/tree";
import type { StoredForm } from "@/lib/core/install/protocol";
import { sha256Hex } from "@/lib/core/text/hash";
import { ANALYSIS_REVISION } from "@/lib/harnesses";
import { maskValue } from "@/lib/inspection/mask";
import type { Hub } from "@/lib/services/platform/hub";
import type { Rendered } from "@/lib/services/platform/tasks/render-each";
import { loadTree, recordTrees, storeBlobs } from "../content/trees";

export type Bundle = typeof bundles.$inferSelect;

/** Tells apart the bundles of one version for one target. */
export interface BundleKind {
  readonly form: StoredForm;
  /** The ids of the components to leave out, sorted. */
  readonly without?: readonly string[];
}

export function variantOf(without: readonly string[] = []): string {
  return without.length > 0 ? sha256Hex(JSON.stringify(without)) : "";
}

/** Holds for the bundle that a version has now with nothing left out. */
export const isCurrentAndWhole = and(eq(bundles.status, "current"), eq(bundles.variant, ""));

export interface RenderSource {
  readonly versionId: string;
  readonly name: string;
  readonly version: string;
  readonly files: readonly TreeFile[];
  /** Masks the version's secrets in what is stored for showing. */
  mask<T>(value: T): T;
}

export async function loadSource(hub: Hub, versionId: string): Promise<RenderSource> {
  const [row] = await hub.db
    .select({
      name: sql<string>`coalesce(${packages.servedName}, ${packages.name})`,
      version: versions.version,
      digest: versions.digest,
      inspection: analyses.inspection,
    })
    .from(versions)
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .leftJoin(analyses, eq(analyses.versionId, versions.id))
    .where(eq(versions.id, versionId));
  if (!row) throw new Error(`No version has the id ${versionId}.`);
  const { name, version, digest, inspection } = row;
  const files = await loadTree(hub, digest);
  return {
    versionId,
    name,
    version,
    files,
    mask: (value) => maskValue(value, files, inspection?.secrets ?? []),
  };
}

/** Gives the reason for each target that it cannot be rendered for. A fault of the hub's is thrown instead. */
async function renderAllInMemory(
  hub: Hub,
  { versionId, mask: _, ...pkg }: RenderSource,
  targets: readonly string[],
  { form, without = [] }: BundleKind,
) {
  const { rendered, failed } = await hub
    .runTask("renderBundles", { ...pkg, targets, form, without, limits: hub.config.limits })
    .catch((err) => {
      if (isAppError(err) && err.kind === "unavailable") throw err;
      return { rendered: [] as Rendered[], failed: targets.map((target) => ({ target, err })) };
    });
  const failures = new Map<string, string>();
  for (const { target, err } of failed) {
    hub.log.error({ err, versionId, target, form }, "Could not render a bundle");
    failures.set(target, `${pkg.name} ${pkg.version} could not be rendered for ${target}: ${messageOf(err)}`);
  }
  return { rendered, failures };
}

function theOnly<T>({ rendered: [only], failures }: { rendered: T[]; failures: Map<string, string> }): T {
  if (!only) throw new AppError("conflict", "render_failed", [...failures.values()].join());
  return only;
}

export async function renderInMemory(hub: Hub, source: RenderSource, target: string, form: StoredForm) {
  return theOnly(await renderAllInMemory(hub, source, [target], { form }));
}

/** Renders bundles and stores their new files' bytes, ready for `recordBundles`. */
export async function renderAll(
  hub: Hub,
  source: RenderSource,
  targets: readonly string[],
  kind: BundleKind,
) {
  const { form, without = [] } = kind;
  const { rendered, failures } = await renderAllInMemory(hub, source, targets, kind);
  await storeBlobs(
    hub,
    rendered.flatMap(({ newFiles }) => newFiles),
  );
  const toRecord = ({ newFiles: _, runs, losses, ...rest }: Rendered) => ({
    ...rest,
    ...source.mask({ runs, losses }),
    versionId: source.versionId,
    form,
    without,
    variant: variantOf(without),
  });
  return { rendered: rendered.map(toRecord), failures };
}

export async function render(hub: Hub, source: RenderSource, target: string, kind: BundleKind) {
  return theOnly(await renderAll(hub, source, [target], kind));
}

export type Rendering = Awaited<ReturnType<typeof render>>;

/** Records renderings of one version. Where another replica was first, its row stays. */
export async function recordBundles(
  tx: Transaction,
  renderings: readonly Rendering[],
  status: BundleStatus,
): Promise<void> {
  const [first] = renderings;
  if (!first) return;
  // Held to the commit, so that a purge either sees these bundles or stops them.
  const [version] = await tx
    .select({ state: versions.state })
    .from(versions)
    .where(eq(versions.id, first.versionId))
    .for("share");
  if (version?.state === "purged") return;
  // Sorted, so that two renderers lock shared rows in the same order.
  const sorted = renderings.toSorted((a, b) => (a.target < b.target ? -1 : 1));
  await recordTrees(tx, new Map(sorted.map(({ digest, entries }) => [digest, entries])));
  const rows = sorted.map(({ entries: _, ...bundle }) => ({
    ...bundle,
    status,
    revision: ANALYSIS_REVISION,
  }));
  await tx.insert(bundles).values(rows).onConflictDoNothing();
}
