import type { Queryable } from "@/db/client";
import type { Action, Actor } from "@/lib/core/access/permissions";
import { historyOf, type Package } from "./find";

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
    (await historyOf(db, pkg.id)).every((version) => version.submittedBy === actor.id);
  return isOwnWork ? "package.publish" : otherwise;
}
