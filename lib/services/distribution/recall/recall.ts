import semver from "semver";
import type { Queryable } from "@/db/client";
import { PREVIEW_RECALL, RECALL_VERSIONS } from "@/lib/api/calls/recall";
import type { Actor } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { highestFirst } from "@/lib/core/publishing/version-numbers";
import { allows } from "@/lib/core/publishing/version-states";
import {
  findPackage,
  historyOf,
  lockPackage,
  type Package,
  type PackageRef,
  type Version,
} from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { moveEachLocked } from "@/lib/services/review/withdraw";
import { collectionsHolding } from "../collections/list";
import { resolveCollection } from "../gate/collection";

/** The versions in a range, prereleases included, and any others that hold the same files. */
export function versionsInRange(history: readonly Version[], range: string): Version[] {
  const named = history.filter(({ version }) =>
    semver.satisfies(version, range, { includePrerelease: true }),
  );
  const digests = new Set(named.map(({ digest }) => digest));
  return highestFirst(history.filter(({ digest }) => digests.has(digest)));
}

/** What each collection that the actor may read delivers of the package, now and after the recall. */
async function fallbacksOf(db: Queryable, actor: Actor, pkg: Package, toRevoke: readonly Version[]) {
  const recalling = new Set(toRevoke.map(({ id }) => id));
  const fallbacks = [];
  for (const collection of await collectionsHolding(db, actor, pkg)) {
    const [before] = await resolveCollection(db, collection, { packageId: pkg.id });
    const [after] = await resolveCollection(db, collection, { packageId: pkg.id, recalling });
    if (!before?.version) continue;
    fallbacks.push({
      team: collection.team,
      name: collection.name,
      selector: before.selector,
      before: before.version.version,
      /** Null when the collection withdraws the package. */
      after: after?.version?.version ?? null,
    });
  }
  return fallbacks;
}

async function plan(db: Queryable, actor: Actor, pkg: Package, range: string) {
  const toRevoke = versionsInRange(await historyOf(db, pkg.id), range).filter(({ state }) =>
    allows(state, "revoke"),
  );
  const preview = {
    versions: toRevoke.map(({ version, digest, state }) => ({ version, digest, state })),
    collections: await fallbacksOf(db, actor, pkg, toRevoke),
  };
  return { toRevoke, preview };
}

type RecallPreview = Awaited<ReturnType<typeof plan>>["preview"];

/** What recalling a range would revoke, and which version each collection would then hold. It changes nothing. */
export async function previewRecall(
  { hub, actor }: Context,
  ref: PackageRef,
  raw: unknown,
): Promise<RecallPreview> {
  const pkg = await findPackage(hub.db, actor, ref, "version.review");
  return (await plan(hub.db, actor, pkg, parseInput(PREVIEW_RECALL.query, raw).range)).preview;
}

/** Revokes every version in a range in one step, so that no collection falls back to another bad one. */
export function recallVersions(ctx: Context, ref: PackageRef, raw: unknown): Promise<RecallPreview> {
  return inTransaction(ctx, async (tx) => {
    const pkg = await lockPackage(tx, ctx.actor, ref, "version.review");
    const { range, reason } = parseInput(RECALL_VERSIONS.body, raw);
    const { toRevoke, preview } = await plan(tx, ctx.actor, pkg, range);
    if (toRevoke.length === 0) {
      const message = `${labelOf(pkg)} has no version in ${range} that is left to recall. Someone may have recalled it already.`;
      throw new AppError("conflict", "nothing_to_recall", message, { field: "range" });
    }
    await moveEachLocked(tx, ctx, { pkg, moved: toRevoke }, "revoke", reason);
    return preview;
  });
}
