import { desc, eq, gt, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { integrationHealth } from "@/db/schema/integrations";
import { authorize } from "../authorize";
import type { Context } from "../context";
import type { Hub } from "../hub";

const MAX_CAUSE_LENGTH = 500;
const URL_CREDENTIALS = /(:\/\/)[^\s/]+@/g;

export type IntegrationResult = ({ readonly ok: true } | { readonly ok: false; readonly cause: unknown }) & {
  /** The hub's page about this integration, such as `/admin/sign-in`. */
  readonly path?: string;
};

/** Libraries wrap the error that says what happened, and a failed connection may have only a code. */
function wordsOf(cause: unknown, depth = 0): string {
  if (!(cause instanceof Error)) return String(cause);
  const own = cause.message || ("code" in cause ? String(cause.code) : cause.name);
  if (!(cause.cause instanceof Error) || depth > 4) return own;
  const inner = wordsOf(cause.cause, depth + 1);
  return own.includes(inner) ? own : `${own}: ${inner}`;
}

/** One storable line, whatever the other side sent. */
export function causeOf(cause: unknown): string {
  const words = wordsOf(cause);
  if (/wrong version number|packet length too long/.test(words))
    return "The server does not speak HTTPS on this port. Check the port, or use http://.";
  const line = words.replace(URL_CREDENTIALS, "$1***@").replace(/[\s\p{Cc}]+/gu, " ");
  return line.trim().slice(0, MAX_CAUSE_LENGTH).toWellFormed();
}

/**
 * Notes how a contact with an outside system went, for the admin's page. `name` is both its key and its label,
 * such as "Mail". Call it outside any transaction. It never throws.
 */
export async function reportIntegration(hub: Hub, name: string, outcome: IntegrationResult): Promise<void> {
  const now = sql`now()`;
  const cause = outcome.ok ? undefined : causeOf(outcome.cause);
  if (!outcome.ok) hub.log.warn({ integration: name, cause }, "An integration failed");
  const seen = { path: outcome.path, ...(outcome.ok ? { lastWorkedAt: now } : { lastFailedAt: now, cause }) };
  try {
    await hub.db
      .insert(integrationHealth)
      .values({ name, ...seen, failuresInARow: outcome.ok ? 0 : 1 })
      .onConflictDoUpdate({
        target: integrationHealth.name,
        set: { ...seen, failuresInARow: outcome.ok ? 0 : sql`${integrationHealth.failuresInARow} + 1` },
      });
  } catch (err) {
    hub.log.error({ err, integration: name }, "An integration's state was not saved");
  }
}

/** For an integration that was removed. */
export async function forgetIntegration(db: Queryable, name: string): Promise<void> {
  await db.delete(integrationHealth).where(eq(integrationHealth.name, name));
}

/** Those that fail come first. */
export async function listIntegrations(ctx: Context) {
  authorize(ctx.actor, "hub.manage");
  const rows = await ctx.hub.db
    .select()
    .from(integrationHealth)
    .orderBy(desc(gt(integrationHealth.failuresInARow, 0)), integrationHealth.name);
  return { items: rows.map((row) => ({ ...row, ok: row.failuresInARow === 0 })) };
}
