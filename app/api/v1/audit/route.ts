import { route } from "@/app/_http/route";
import { AuditQuery, listAuditEvents } from "@/lib/services/operations/audit/list";

export const GET = route(({ ctx, query }) => listAuditEvents(ctx, query), {
  summary: "List audit events, newest first",
  query: AuditQuery,
});
