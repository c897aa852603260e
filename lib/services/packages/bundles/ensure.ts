import { and, eq } from "drizzle-orm";
import { bundles } from "@/db/schema/packages";
import { TARGETS } from "@/lib/harnesses";
import { ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import {
  type BundleKind,
  isCurrentAndWhole,
  loadSource,
  type RenderSource,
  recordBundles,
  renderAll,
} from "./render";

/**
 * Renders one version for several targets, with one commit. Gives the reason for each target that it
 * cannot be rendered for. A fault of the hub's is thrown instead.
 */
export async function renderAndRecord(
  hub: Hub,
  source: RenderSource,
  targets: readonly string[],
  kind: BundleKind,
): Promise<Map<string, string>> {
  const { rendered, failures } = await renderAll(hub, source, targets, kind);
  if (rendered.length > 0)
    await inTransaction(ownContext(hub), (tx) => recordBundles(tx, rendered, "current"));
  return failures;
}

/** Renders what harnesses install as soon as a version is approved, so that their first pull need not wait. */
export async function renderAhead(hub: Hub, versionId: string, signal: AbortSignal): Promise<void> {
  const targets = TARGETS.filter(({ forms }) => forms.includes("plugin")).map(({ id }) => id);
  const stored = await hub.db
    .select({ target: bundles.target })
    .from(bundles)
    .where(and(eq(bundles.versionId, versionId), eq(bundles.form, "plugin"), isCurrentAndWhole));
  const missing = targets.filter((id) => !stored.some(({ target }) => target === id));
  if (missing.length === 0) return;
  const source = await loadSource(hub, versionId);
  // Purged since it was approved.
  if (source.files.length === 0) return;
  signal.throwIfAborted();
  await renderAndRecord(hub, source, missing, { form: "plugin" });
}
