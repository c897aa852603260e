import { and, eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { lastReviewed, viewedFiles } from "@/db/schema/review";
import { MARK_VIEWED } from "@/lib/api/calls/review";
import type { Account } from "@/lib/core/access/permissions";
import { listTree } from "../packages/content/trees";
import { findReadableVersion, type Version, type VersionRef } from "../packages/find";
import { authorizedAccount } from "../platform/authorize";
import type { Context } from "../platform/context";
import { parseInput } from "../platform/input";

/** Stands for the bytes of a file that the version removed. */
export const REMOVED = "removed";

export async function recordLastReviewed(
  db: Queryable,
  reviewer: Account,
  { id: versionId, packageId }: Version,
) {
  await db
    .insert(lastReviewed)
    .values({ userId: reviewer.id, packageId, versionId })
    .onConflictDoUpdate({ target: [lastReviewed.userId, lastReviewed.packageId], set: { versionId } });
}

export async function lastReviewedBy(
  db: Queryable,
  userId: string,
  packageId: string,
): Promise<string | undefined> {
  const [last] = await db
    .select()
    .from(lastReviewed)
    .where(and(eq(lastReviewed.userId, userId), eq(lastReviewed.packageId, packageId)));
  return last?.versionId;
}

/** The bytes that each marked file had when it was marked, by path. */
export async function viewedBy(
  db: Queryable,
  userId: string,
  packageId: string,
): Promise<Map<string, string>> {
  const rows = await db
    .select()
    .from(viewedFiles)
    .where(and(eq(viewedFiles.userId, userId), eq(viewedFiles.packageId, packageId)));
  return new Map(rows.map((row) => [row.path, row.sha256]));
}

/** A reviewer's private note to themselves, so it is not audited. */
export async function markViewed({ hub, actor }: Context, ref: VersionRef, raw: unknown): Promise<void> {
  const { pkg, version } = await findReadableVersion(hub.db, actor, ref);
  const { id: userId } = authorizedAccount(actor, "version.mark");
  const { path, viewed } = parseInput(MARK_VIEWED.body, raw);
  const mark = { userId, packageId: pkg.id, path };
  if (!viewed) {
    await hub.db
      .delete(viewedFiles)
      .where(
        and(eq(viewedFiles.userId, userId), eq(viewedFiles.packageId, pkg.id), eq(viewedFiles.path, path)),
      );
    return;
  }
  const sha256 =
    (await listTree(hub.db, version.digest)).find((entry) => entry.path === path)?.sha256 ?? REMOVED;
  await hub.db
    .insert(viewedFiles)
    .values({ ...mark, sha256 })
    .onConflictDoUpdate({
      target: [viewedFiles.userId, viewedFiles.packageId, viewedFiles.path],
      set: { sha256 },
    });
}
