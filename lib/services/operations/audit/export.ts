import { EXPORT_AUDIT_EVENTS } from "@/lib/api/calls/audit";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { type Columns, exportFile } from "../export-formats";
import { type AuditEvent, readableEvents, selectEvents } from "./list";

const BATCH = 1000;

const COLUMNS: Columns<AuditEvent> = {
  id: (event) => String(event.id),
  at: (event) => event.at.toISOString(),
  action: (event) => event.action,
  actor_id: (event) => event.actor?.id,
  actor_name: (event) => event.actor?.name,
  actor_email: (event) => event.actor?.email,
  credential: (event) => event.credential,
  address: (event) => event.address,
  team: (event) => event.team,
  subject: (event) => event.subject,
  digest: (event) => event.digest,
  details: (event) => JSON.stringify(event.details),
};

/** Newest first. */
export async function exportAuditEvents(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "account.read");
  const { format, ...filter } = parseInput(EXPORT_AUDIT_EVENTS.query, raw);
  const where = await readableEvents(ctx, filter);
  await inTransaction(ctx, (tx) => tx.record("audit.exported", { id: null, label: format }, { filter }));

  async function* batches() {
    let events = await selectEvents(ctx.hub.db, where, undefined, BATCH);
    while (events.length > 0) {
      yield events;
      events = await selectEvents(ctx.hub.db, where, events.at(-1)?.id, BATCH);
    }
  }
  return exportFile("audit", format, COLUMNS, batches());
}
