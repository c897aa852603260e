import { sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { changeCounter } from "@/db/schema/hub";
import type { Hub } from "./hub";

interface ChangeOptions<T> {
  readonly erases?: boolean;
  /** Asked once the work is done, where only then it is known whether delivery must notice. */
  readonly onlyIf?: (result: T) => boolean;
}

/**
 * A transaction that alters what is delivered, or to whom. This replica's caches drop before it resolves;
 * the others see the count move.
 */
export async function commitChange<T>(
  hub: Pick<Hub, "db" | "events">,
  work: (tx: Transaction) => Promise<T>,
  { erases = false, onlyIf }: ChangeOptions<T> = {},
): Promise<T> {
  const { result, changed } = await hub.db.transaction(async (tx) => {
    const result = await work(tx);
    if (onlyIf && !onlyIf(result)) return { result, changed: false };
    // Last, so that the lock on the counter is held only for the commit.
    const count = sql`${changeCounter.count} + 1`;
    await tx
      .insert(changeCounter)
      .values({ count: 1, erasedAt: Number(erases) })
      .onConflictDoUpdate({ target: changeCounter.id, set: erases ? { count, erasedAt: count } : { count } });
    return { result, changed: true };
  });
  if (changed) hub.events.dispatchEvent(new Event("change"));
  return result;
}

export async function readChanges(hub: Hub): Promise<{ count: number; erasedAt: number }> {
  const [row] = await (hub.pollDb ?? hub.db).select().from(changeCounter);
  return row ?? { count: 0, erasedAt: 0 };
}
