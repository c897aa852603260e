import { exportResponse } from "@/app/_http/export-response";
import { route } from "@/app/_http/route";
import { EXPORT_AUDIT_EVENTS } from "@/lib/api/calls/audit";
import { exportAuditEvents } from "@/lib/services/operations/audit/export";

export const GET = route(EXPORT_AUDIT_EVENTS, async ({ ctx, query }) =>
  exportResponse(await exportAuditEvents(ctx, query)),
);
