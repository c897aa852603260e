import { stringify } from "csv-stringify/sync";
import { EXPORT_AUDIT_EVENTS } from "@/lib/api/calls/audit";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { type AuditEvent, readableEvents, selectEvents } from "./list";

const BATCH = 1000;

const COLUMNS: Record<string, (event: AuditEvent) => string | null | undefined> = {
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

function csv(rows: (string | null | undefined)[][]): string {
  // A spreadsheet would run a cell that begins like a formula, even a quoted one.
  return stringify(rows, { quoted: true, escape_formulas: true, record_delimiter: "windows" });
}

const FORMATS = {
  jsonl: {
    type: "application/x-ndjson",
    head: "",
    write: (events: AuditEvent[]) => events.map((event) => `${JSON.stringify(event)}\n`).join(""),
  },
  csv: {
    type: "text/csv; charset=utf-8",
    // Without the byte order mark, Excel reads UTF-8 as a local code page.
    head: `\uFEFF${csv([Object.keys(COLUMNS)])}`,
    write: (events: AuditEvent[]) =>
      csv(events.map((event) => Object.values(COLUMNS).map((cell) => cell(event)))),
  },
};

/** Newest first. `chunks` reads a batch only when asked, so a slow download holds neither memory nor a connection. */
export async function exportAuditEvents(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "account.read");
  const { format, ...filter } = parseInput(EXPORT_AUDIT_EVENTS.query, raw);
  const where = await readableEvents(ctx, filter);
  await inTransaction(ctx, (tx) => tx.record("audit.exported", { id: null, label: format }, { filter }));

  const { type, head, write } = FORMATS[format];
  async function* chunks(): AsyncGenerator<string> {
    if (head) yield head;
    let events = await selectEvents(ctx.hub.db, where, undefined, BATCH);
    while (events.length > 0) {
      yield write(events);
      events = await selectEvents(ctx.hub.db, where, events.at(-1)?.id, BATCH);
    }
  }
  return {
    type,
    filename: `skillcrib-audit-${new Date().toISOString().slice(0, 10)}.${format}`,
    chunks: chunks(),
  };
}
