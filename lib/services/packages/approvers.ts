import { and, eq, inArray, lte, or } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { packages, versions } from "@/db/schema/packages";
import { approvals } from "@/db/schema/review";
import { groupBy, uniqueBy } from "@/lib/core/lists";

/** Gives a function from any of these versions to all who approved it for its own team, earliest first. */
export async function approversOf(db: Queryable, versionIds: readonly string[]) {
  // A package that has moved was approved for the team that it was in.
  const counts = or(eq(approvals.teamId, packages.teamId), lte(approvals.createdAt, versions.approvedAt));
  const rows = [];
  for (const batch of batchesOf([...new Set(versionIds)])) {
    rows.push(
      ...(await db
        .select({ versionId: approvals.versionId, id: users.id, name: users.name, at: approvals.createdAt })
        .from(approvals)
        .innerJoin(users, eq(users.id, approvals.reviewerId))
        .innerJoin(versions, eq(versions.id, approvals.versionId))
        .innerJoin(packages, eq(packages.id, versions.packageId))
        .where(and(inArray(approvals.versionId, batch), counts))
        .orderBy(approvals.createdAt)),
    );
  }
  const byVersion = groupBy(rows, ({ versionId }) => versionId);
  return (versionId: string) =>
    uniqueBy(byVersion.get(versionId) ?? [], ({ id }) => id).map(({ id, name, at }) => ({ id, name, at }));
}
