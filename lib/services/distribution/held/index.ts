import { LIST_HELD_BUNDLES, RELEASE_HELD_BUNDLES } from "@/lib/api/calls/held-bundles";
import { comparePaths } from "@/lib/core/files/tree";
import { lockVersionById, versionResource } from "@/lib/services/packages/find";
import { authorize, authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import { checkNotOwn } from "@/lib/services/platform/authorship";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { heldBundles, heldBundlesAmong, releaseBundle } from "./bundles";
import { describeHeldVersion, heldVersions, heldVersionsAmong, releaseVersion } from "./versions";

const NO_LIMIT = 2 ** 30;

/** What an upgrade would newly deliver, and waits for a reviewer: whole versions first, then single bundles. */
export async function listHeldBundles(ctx: Context, raw: unknown = {}) {
  authorize(ctx.actor, "account.read");
  const { cursor = 0, limit = NO_LIMIT } = parseInput(LIST_HELD_BUNDLES.query, raw);
  const candidates = await heldVersions(ctx.hub.db, ctx.actor);
  const versions = [];
  let position = cursor;
  for (const candidate of candidates.slice(cursor)) {
    if (versions.length === limit) return { items: versions, nextCursor: String(position) };
    const described = await describeHeldVersion(ctx.hub.db, candidate);
    if (described) versions.push(described);
    position++;
  }

  const room = limit - versions.length;
  const found = await heldBundles(ctx, position - candidates.length, room + 1);
  const bundles = found
    .slice(0, room)
    .map((bundle) => ({ ...bundle, changes: undefined, usedHarnesses: [] }));
  return {
    items: [...versions, ...bundles],
    nextCursor: found.length > room ? String(position + room) : null,
  };
}

/** Releases all of them or none. */
export async function releaseHeldBundles(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "account.read");
  const { ids, override } = parseInput(RELEASE_HELD_BUNDLES.body, raw);
  return inTransaction(ctx, async (tx) => {
    const chosen = [
      ...(await heldVersionsAmong(tx, ids)).map((each) => ({ ...each, bundle: undefined })),
      ...(await heldBundlesAmong(tx, ids)),
    ];
    if (chosen.length < new Set(ids).size) throw notFound(ctx.actor);
    // The order in which uploads and bulk approvals lock packages.
    for (const { versionId, bundle } of chosen.toSorted((a, b) => comparePaths(labelOf(a), labelOf(b)))) {
      const locked = await lockVersionById(tx, versionId);
      const reviewer = authorizedAccount(
        ctx.actor,
        "version.review",
        versionResource(locked.pkg, locked.version),
      );
      const overridden = checkNotOwn(reviewer, locked.version, override);
      if (bundle) await releaseBundle(tx, reviewer, locked, bundle, overridden);
      else await releaseVersion(tx, locked, overridden);
    }
    return { released: chosen.length };
  });
}
