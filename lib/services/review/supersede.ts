import { and, eq } from "drizzle-orm";
import semver from "semver";
import type { Transaction } from "@/db/client";
import { versions } from "@/db/schema/packages";
import { provenance } from "@/db/schema/sources";
import type { Account } from "@/lib/core/access/permissions";
import { allows, isDeliverable } from "@/lib/core/publishing/version-states";
import { historyOf, type PackageVersion, type Version } from "../packages/find";
import type { EventTransaction } from "../platform/events/transaction";

/** An approved version between the two makes one a backport. A prerelease does not replace a stable version. */
function areOnOneLine(history: readonly Version[], earlier: Version, later: Version): boolean {
  if (semver.prerelease(later.version) && !semver.prerelease(earlier.version)) return false;
  const liesBetween = ({ version }: Version) =>
    semver.compare(version, earlier.version) * semver.compare(version, later.version) < 0;
  return !history.some((each) => isDeliverable(each.state) && liesBetween(each));
}

async function supersede(
  tx: EventTransaction,
  { pkg, version: later }: PackageVersion,
  replaces: (earlier: Version) => boolean | Promise<boolean>,
): Promise<void> {
  const history = await historyOf(tx, pkg.id);
  for (const version of history) {
    if (version.sequence >= later.sequence || version.supersededBy || !allows(version.state, "approve"))
      continue;
    if (!areOnOneLine(history, version, later) || !(await replaces(version))) continue;
    await tx.update(versions).set({ supersededBy: later.version }).where(eq(versions.id, version.id));
    await tx.record(
      "version.superseded",
      { pkg, version, by: later },
      { digest: version.digest, by: later.version },
    );
  }
}

/** A submission takes the earlier ones of its submitter, or of its git source, out of the queue. */
export function supersedeBySubmission(
  tx: EventTransaction,
  submitted: PackageVersion,
  { credential }: Account,
) {
  const isFromSource = async ({ id }: Version) =>
    credential.kind === "source" &&
    (await tx.$count(provenance, and(eq(provenance.versionId, id), eq(provenance.sourceId, credential.id)))) >
      0;
  return supersede(
    tx,
    submitted,
    (each) => each.submittedBy === submitted.version.submittedBy || isFromSource(each),
  );
}

/** An approval takes out everybody's earlier versions that could no longer become the newest. */
export function supersedeByApproval(tx: EventTransaction, approved: PackageVersion) {
  return supersede(tx, approved, (each) => semver.lt(each.version, approved.version.version));
}

/** What a withdrawn version had superseded takes its place. */
export async function undoSuperseding(tx: Transaction, withdrawn: Version): Promise<void> {
  await tx
    .update(versions)
    .set({ supersededBy: withdrawn.supersededBy })
    .where(and(eq(versions.packageId, withdrawn.packageId), eq(versions.supersededBy, withdrawn.version)));
}
