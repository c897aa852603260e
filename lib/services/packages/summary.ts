import { eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { packages } from "@/db/schema/packages";
import { newestApproved } from "@/lib/core/publishing/version-numbers";
import { historyOf } from "./find";
import { indexPackage } from "./search-entry";
import { storable } from "./storable";

/**
 * Brings a locked package's row in line with its versions. Once readers can see the package, its
 * description and search text come from approved content alone.
 */
export async function refreshPackage(tx: Transaction, pkg: { id: string; name: string }): Promise<void> {
  const history = await historyOf(tx, pkg.id);
  const latest = newestApproved(history);
  const approvals = history.flatMap((version) => version.approvedAt?.getTime() ?? []);
  const released = approvals.length > 0;
  const shown = released ? latest : history.findLast((version) => version.state !== "purged");
  const description = await indexPackage(tx, pkg, shown?.id);
  await tx
    .update(packages)
    .set({
      latestVersionId: latest?.id ?? null,
      // Its author alone may have made the offer, and is not alone any more.
      offeredTo:
        released || new Set(history.map(({ submittedBy }) => submittedBy)).size > 1
          ? sql`case when ${packages.releasedAt} is not null then ${packages.offeredTo} end`
          : undefined,
      releasedAt: released ? new Date(Math.min(...approvals)) : null,
      updatedAt: released ? new Date(Math.max(...approvals)) : history.at(-1)?.submittedAt,
      description: description === undefined ? undefined : storable(description),
    })
    .where(eq(packages.id, pkg.id));
}
