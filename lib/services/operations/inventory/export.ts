import { EXPORT_INVENTORY } from "@/lib/api/calls/inventory";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { type Columns, exportFile } from "../export-formats";
import type { Match } from "./filter";
import { type InventoryRow, readInventory } from "./search";

const BATCH = 500;

function perVersion({ approvals, versions: _, ...item }: InventoryRow, match: Match) {
  return approvals.map((approval) => ({ match, ...item, ...approval }));
}

const COLUMNS: Columns<ReturnType<typeof perVersion>[number]> = {
  match: (row) => row.match,
  package: (row) => `${row.team}/${row.name}`,
  version: (row) => row.version,
  digest: (row) => row.digest,
  approved_at: (row) => row.approvedAt.toISOString(),
  approvers: (row) => row.approvers.map(({ name }) => name).join("; "),
  approver_ids: (row) => row.approvers.map(({ id }) => id).join("; "),
  override: (row) => row.override,
  kind: (row) => row.kind,
  event: (row) => row.event,
  when: (row) => row.when,
  path: (row) => row.path,
  command: (row) => row.command,
  programs: (row) => row.programs.join("; "),
  hosts: (row) => row.hosts.join("; "),
  mentioned_hosts: (row) => row.mentionedHosts.join("; "),
  not_followed: (row) => row.notFollowed.join(" "),
  delivered_by: (row) => row.collections.map(({ team, name }) => `${team}/${name}`).join("; "),
};

/** A row for each hook or server in each approved version: first the matches, then what may match. */
export async function exportInventory(ctx: Context, raw: unknown = {}) {
  authorize(ctx.actor, "account.read");
  const { format, ...filter } = parseInput(EXPORT_INVENTORY.query, raw);
  async function* batches() {
    for (const match of ["seen", "possible"] as const) {
      for (let offset = 0, hasMore = true; hasMore; offset += BATCH) {
        const { items, nextCursor } = await readInventory(ctx, filter, match, offset, BATCH);
        yield items.flatMap((item) => perVersion(item, match));
        hasMore = nextCursor !== null;
      }
    }
  }
  return exportFile("inventory", format, COLUMNS, batches());
}
