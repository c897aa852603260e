import { eq, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { mirrors } from "@/db/schema/mirrors";
import { readChanges } from "@/lib/services/platform/events/change-log";
import type { Hub } from "@/lib/services/platform/hub";
import { enqueue } from "@/lib/services/platform/job-queue";
import { lastChangeTo } from "../collections/last-change";
import { collectionWithId } from "../find-collection";

/** One job a mirror, and one lane a host. */
export function enqueuePush(
  db: Queryable,
  { id, url }: { readonly id: string; readonly url: string },
): Promise<void> {
  return enqueue(db, "mirror", { mirrorId: id }, { key: `mirror:${id}`, lane: `push:${new URL(url).host}` });
}

/** Mirrors follow the change log, so that no approval or recall has to know of them, or wait for one. */
export async function pollMirrors(hub: Hub): Promise<void> {
  const { db } = hub;
  const { count } = await readChanges(hub);
  const { id, url, collectionId, change, dueAt } = mirrors;
  const open = await db
    .select({ id, url, collectionId, change, dueAt })
    .from(mirrors)
    .where(sql`coalesce(${dueAt} <= now(), ${change} is distinct from ${count})`);
  for (const mirror of open) {
    const collection = await collectionWithId(db, mirror.collectionId);
    const isBehind =
      collection && (mirror.dueAt || (await lastChangeTo(db, collection)) > (mirror.change ?? -1));
    if (isBehind) await enqueuePush(db, mirror);
    else await db.update(mirrors).set({ change: count }).where(eq(id, mirror.id));
  }
}
