import type { Database, Transaction } from "@/db/client";
import type { Context } from "../context";
import type { Hub } from "../hub";
import { CAN_WAIT, logChange, signalChange } from "./change-log";
import { type Cause, concernsOf, type EventDetails, writeEvent } from "./record";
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

/**
 * Commits the work and its events together, or neither. If an event concerns delivery, this replica hears of it before
 * the promise resolves, and the others find it in the change log.
 */
export async function inTransaction<T>(
  ctx: Cause & Pick<Context, "around"> & { readonly hub: Pick<Hub, "db" | "signals"> },
  work: (tx: EventTransaction) => Promise<T>,
): Promise<T> {
  const concerns = new Set<string>();
  const effects = new Set<CacheEffect>();
  const { result, change } = await (ctx.hub.db as Database).transaction(async (tx) => {
    const record: EventTransaction["record"] = (type, subject, details = {}, options) => {
      for (const concern of concernsOf(type, subject)) concerns.add(concern);
      effects.add(EVENTS[type].caches);
      const actorId = options?.actorId ?? ctx.actor?.id ?? null;
      return writeEvent(tx, ctx, { type, subject, details, actorId });
    };
    const run = () => work(Object.assign(tx, { record }));
    const result = await (ctx.around?.(tx, run) ?? run());
    effects.delete("keep");
    if (effects.size === 1 && effects.has("can_wait")) concerns.add(CAN_WAIT);
    // Last, so that the log's lock is held only for the commit.
    return {
      result,
      change: concerns.size > 0 && (await logChange(tx, [...concerns], effects.has("erase"))),
    };
  });
  if (change) signalChange(ctx.hub.signals, change);
  return result;
}
