import { and, eq, ne } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { versions } from "@/db/schema/packages";
import type { Action, Actor } from "@/lib/core/access/permissions";
import type { Package } from "./find";

/** Until a first approval, someone who submitted every version may rename, move or delete the package. */
export async function rightToMend(
  db: Queryable,
  actor: Actor,
  pkg: Package,
  otherwise: Action,
): Promise<Action> {
  const isOwnWork =
    actor &&
    !pkg.releasedAt &&
    (await db.$count(versions, and(eq(versions.packageId, pkg.id), ne(versions.submittedBy, actor.id)))) ===
      0;
  return isOwnWork ? "package.publish" : otherwise;
}
