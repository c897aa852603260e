import { route } from "@/app/_http/route";
import { LIST_DELIVERIES } from "@/lib/api/calls/webhooks";
import { listDeliveries } from "@/lib/services/notifications/webhooks/log";

export const GET = route(LIST_DELIVERIES, ({ ctx, params, query }) => listDeliveries(ctx, params, query));
