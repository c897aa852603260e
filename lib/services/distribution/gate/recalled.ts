import { eq } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { bundles, packages, versions } from "@/db/schema/packages";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { type Collection, readersMaySee } from "../find-collection";

/**
 * Whether a transfer of bundles that have passed the gate must stop: one was recalled, deleted, or hidden from the
 * collection's readers. A newer version or an edit of the collection is no reason to.
 */
export async function anyRecalled(db: Queryable, collection: Collection, bundleIds: readonly string[]) {
  const rows = await db
    .select({
      state: versions.state,
      teamId: packages.teamId,
      visibility: packages.visibility,
      sharedWith: packages.sharedWith,
    })
    .from(bundles)
    .innerJoin(versions, eq(versions.id, bundles.versionId))
    .innerJoin(packages, eq(packages.id, versions.packageId))
    .where(among(bundles.id, bundleIds));
  const allowed = rows.filter((row) => isDeliverable(row.state) && readersMaySee(collection, row));
  return allowed.length < new Set(bundleIds).size;
}
