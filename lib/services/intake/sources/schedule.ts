import { eq, isNotNull, lte, or, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { sources } from "@/db/schema/sources";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { enqueue } from "@/lib/services/platform/job-queue";
import { findSource, getSource, type SourceRef } from "./find";

type Queued = { readonly id: string; readonly url: string };

/** One job a source, and one lane a host. */
function enqueueSync(db: Queryable, { id, url }: Queued): Promise<void> {
  return enqueue(db, "sync", { sourceId: id }, { key: `sync:${id}`, lane: `git:${new URL(url).host}` });
}

/** `inFull` reads the commit again even where the hub has seen it. */
export async function makeDue(tx: Queryable, source: Queued, { inFull = false } = {}): Promise<void> {
  await tx
    .update(sources)
    .set({ dueAt: sql`now()`, requestedAt: inFull ? new Date() : undefined })
    .where(eq(sources.id, source.id));
  await enqueueSync(tx, source);
}

/** Also catches a source that fell due while its job was running. */
export async function pollSources(hub: Hub): Promise<void> {
  const due = await hub.db
    .select({ id: sources.id, url: sources.url })
    .from(sources)
    .where(or(lte(sources.dueAt, sql`now()`), isNotNull(sources.requestedAt)));
  for (const source of due) await enqueueSync(hub.db, source);
}

export async function requestSync(ctx: Context, ref: SourceRef) {
  const source = await findSource(ctx.hub.db, ctx.actor, ref);
  authorize(ctx.actor, "package.publish", { teamId: source.teamId });
  await inTransaction(ctx, (tx) => makeDue(tx, source, { inFull: true }));
  return getSource(ctx, ref);
}
