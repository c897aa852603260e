import { route } from "@/app/_http/route";
import { LIST_AUDIT_EVENTS } from "@/lib/api/calls/audit";
import { listAuditEvents } from "@/lib/services/operations/audit/list";

export const GET = route(LIST_AUDIT_EVENTS, ({ ctx, query }) => listAuditEvents(ctx, query));
