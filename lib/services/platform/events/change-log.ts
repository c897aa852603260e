// How a replica learns what has changed: its own changes by a signal, and other replicas' from a table.
import { desc, gte, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { changeLog } from "@/db/schema/hub";
import type { Hub } from "../hub";

/** One commit. Each concern is the id of a package, collection, team or account, or one of the names below. */
export type Change = typeof changeLog.$inferSelect;

export const EVERYTHING = "everything";
/** Which tokens and keys work, and the roles of their owners. */
export const CREDENTIALS = "credentials";
/** Marks a change that takes nothing back, so that what was served before it may be served a little longer. */
export const CAN_WAIT = "can wait";
/** Which packages a team has. */
export const packagesOfTeam = (teamId: string) => `packages of ${teamId}`;

/** Held from numbering a change to its commit, so that numbers are in the order of commits, as a sequence's are not. */
export const CHANGE_LOCK = 0x6368616e;
/** A replica that falls further behind than this forgets all that it has cached. */
const KEPT_CHANGES = 1000;

export async function logChange(tx: Transaction, concerns: string[], erases: boolean): Promise<Change> {
  await tx.execute(sql`select pg_advisory_xact_lock(${CHANGE_LOCK})`);
  const last = await lastChange(tx);
  const number = last.count + 1;
  const change = { number, concerns, erasedAt: erases ? number : last.erasedAt };
  await tx.insert(changeLog).values(change);
  if (number % KEPT_CHANGES === 0)
    await tx.delete(changeLog).where(sql`${changeLog.number} <= ${number - KEPT_CHANGES}`);
  return change;
}

async function lastChange(db: Hub["db"]) {
  const [last] = await db
    .select({ count: changeLog.number, erasedAt: changeLog.erasedAt })
    .from(changeLog)
    .orderBy(desc(changeLog.number))
    .limit(1);
  return last ?? { count: 0, erasedAt: 0 };
}

/** How many changes there have been, and the number of the last that erased content. */
export function readChanges(hub: Hub): Promise<{ count: number; erasedAt: number }> {
  return lastChange(hub.pollDb ?? hub.db);
}

/** The kept changes from this number on, in order. */
export function changesFrom(hub: Hub, number: number): Promise<Change[]> {
  return (hub.pollDb ?? hub.db)
    .select()
    .from(changeLog)
    .where(gte(changeLog.number, number))
    .orderBy(changeLog.number);
}

export function signalChange(signals: EventTarget, change: Change): void {
  signals.dispatchEvent(new CustomEvent("change", { detail: change }));
}

export function onChange(signals: EventTarget, listener: (change: Change) => void, signal?: AbortSignal) {
  signals.addEventListener("change", (event) => listener((event as CustomEvent<Change>).detail), { signal });
}
