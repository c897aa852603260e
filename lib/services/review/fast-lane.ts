import type { Inspection } from "@/lib/core/analysis/inspection";
import { historyOf, type PackageVersion } from "../packages/find";
import type { EventTransaction } from "../platform/events/transaction";
import type { Hub } from "../platform/hub";
import { checkAgainstPolicy } from "./approvals";
import { release } from "./approve";
import { openObjections } from "./objections";
import { effectivePolicy } from "./policies";

/**
 * Approves a new text-only version where the team lets those through. A person still sees one with a finding,
 * and the first after one that a reviewer turned down, or a one-letter edit would undo that decision.
 */
export async function tryFastLane(
  tx: EventTransaction,
  hub: Hub,
  submitted: PackageVersion,
  inspection: Inspection,
) {
  const { pkg, version } = submitted;
  if (!version.textOnly || !(await effectivePolicy(tx, pkg.teamId)).fastLane) return false;
  if (inspection.secrets.length > 0 || inspection.findings.some((finding) => finding.severity !== "info"))
    return false;
  const decided = (await historyOf(tx, pkg.id)).filter(
    (each) => each.state !== "pending" && each.state !== "withdrawn",
  );
  const lastDecided = decided.toSorted((a, b) => Number(a.stateChangedAt) - Number(b.stateChangedAt)).at(-1);
  if (lastDecided && lastDecided.state !== "approved") return false;
  if ((await openObjections(tx, version)).length > 0) return false;

  const { textOnly, shortfall } = await checkAgainstPolicy(tx, pkg, version, { fitsFastLane: true });
  if (shortfall.met)
    await release(tx, hub, submitted, { textOnly, details: { digest: version.digest, fastLane: true } });
  return shortfall.met;
}
