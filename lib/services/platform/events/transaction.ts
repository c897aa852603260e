import { sql } from "drizzle-orm";
import type { Database, Transaction } from "@/db/client";
import { changeCounter } from "@/db/schema/hub";
import type { Context } from "../context";
import type { Hub } from "../hub";
import { type Cause, type EventDetails, writeEvent } from "./record";
import { type CacheEffect, EVENTS, type EventType, type SubjectOf } from "./types";

/** Only `inTransaction` makes one, so no event is recorded where its effect on caches would be lost. */
export interface EventTransaction extends Transaction {
  /** `actorId` says who acted, where the request is not signed in. */
  record<Type extends EventType>(
    type: Type,
    subject: SubjectOf<Type>,
    details?: EventDetails,
    options?: { readonly actorId: string },
  ): Promise<void>;
}

async function countChange(tx: Transaction, erases: boolean): Promise<void> {
  const count = sql`${changeCounter.count} + 1`;
  await tx
    .insert(changeCounter)
    .values({ count: 1, erasedAt: Number(erases) })
    .onConflictDoUpdate({ target: changeCounter.id, set: erases ? { count, erasedAt: count } : { count } });
}

/**
 * Commits the work and its events together, or neither. If an event invalidates delivery's caches, this replica's
 * drop before it resolves, and the others see the change counter move.
 */
export async function inTransaction<T>(
  ctx: Cause & Pick<Context, "around"> & { readonly hub: Pick<Hub, "db" | "signals"> },
  work: (tx: EventTransaction) => Promise<T>,
): Promise<T> {
  const effects = new Set<CacheEffect>();
  const invalidates = () => effects.has("invalidate") || effects.has("erase");
  const result = await (ctx.hub.db as Database).transaction(async (tx) => {
    const record: EventTransaction["record"] = (type, subject, details = {}, options) => {
      effects.add(EVENTS[type].caches);
      const actorId = options?.actorId ?? ctx.actor?.id ?? null;
      return writeEvent(tx, ctx, { type, subject, details, actorId });
    };
    const run = () => work(Object.assign(tx, { record }));
    const result = await (ctx.around?.(tx, run) ?? run());
    // Last, so that the lock on the counter is held only for the commit.
    if (invalidates()) await countChange(tx, effects.has("erase"));
    return result;
  });
  if (invalidates()) ctx.hub.signals.dispatchEvent(new Event("change"));
  return result;
}

export async function readChanges(hub: Hub): Promise<{ count: number; erasedAt: number }> {
  const [row] = await (hub.pollDb ?? hub.db).select().from(changeCounter);
  return row ?? { count: 0, erasedAt: 0 };
}
