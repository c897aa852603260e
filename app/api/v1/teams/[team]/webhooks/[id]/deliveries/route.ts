import { route } from "@/app/_http/route";
import type { WebhookRef } from "@/lib/services/notifications/webhooks/find";
import { DeliveriesQuery, listDeliveries } from "@/lib/services/notifications/webhooks/log";

export const GET = route<WebhookRef>(({ ctx, params, query }) => listDeliveries(ctx, params, query), {
  summary: "List a webhook's deliveries",
  query: DeliveriesQuery,
});
