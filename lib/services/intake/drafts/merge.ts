// A draft must not undo what others submitted while it was being written.

import semver from "semver";
import type { Queryable } from "@/db/client";
import type { TreeFile } from "@/lib/core/files/tree";
import { loadTree } from "@/lib/services/packages/content/trees";
import { historyOf, packageAt, type Version } from "@/lib/services/packages/find";
import type { Hub } from "@/lib/services/platform/hub";
import { isWaiting, mergeConflict, newestWork } from "../newest-work";
import type { Draft } from "./find";

/**
 * `newer` is the work that the draft lacks, and `common` the version that both started from. Someone who chose
 * to start from an older version than the approved one, or types a lower number, means to go back.
 */
export async function newerWorkThan(db: Queryable, draft: Draft, typed?: string) {
  const { base, createdAt } = draft;
  const pkg = await packageAt(db, { team: draft.team.slug, name: draft.name });
  if (pkg?.teamId !== draft.team.id) return {};
  if (base?.packageId !== pkg.id) return { isUnrelated: true };
  const history = await historyOf(db, pkg.id);
  const newest = newestWork(history, base);
  // Later work does not hold what was withdrawn or rejected, so that counts among the draft's own changes.
  const isTakenUp = !base.approvedAt && !isWaiting(base);
  const common = isTakenUp
    ? history.findLast((each) => each.approvedAt && each.sequence < base.sequence)
    : base;
  const isNewer =
    newest &&
    newest.sequence > base.sequence &&
    (isTakenUp || isWaiting(newest) || (newest.approvedAt ?? newest.submittedAt) > createdAt) &&
    !(typed && semver.lt(typed, newest.version));
  return { common, newer: isNewer ? newest : undefined, lastSeen: history.at(-1)?.id };
}

export interface Resolution {
  /** The version whose conflicts the person saw. */
  readonly version: string;
  readonly keep: "mine" | "theirs";
}

/** The draft's changes, made to the newer version. */
export async function mergedInto(
  hub: Hub,
  common: Version | undefined,
  newer: Version,
  mine: readonly TreeFile[],
  resolution?: Resolution,
): Promise<TreeFile[]> {
  const keep = resolution?.version === newer.version ? resolution.keep : undefined;
  const [was, theirs] = [common ? await loadTree(hub, common.digest) : [], await loadTree(hub, newer.digest)];
  const sides = keep === "theirs" ? { base: was, mine: theirs, theirs: mine } : { base: was, mine, theirs };
  const { files, conflicts } = await hub.runTask("mergeTrees", sides);
  if (conflicts.length > 0 && !keep) throw mergeConflict(newer, conflicts, "Choose whose lines to keep.");
  return files;
}
