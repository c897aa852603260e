import { route } from "@/app/_http/route";
import type { WebhookRef } from "@/lib/services/notifications/webhooks/find";
import { pingWebhook } from "@/lib/services/notifications/webhooks/log";

export const POST = route<WebhookRef>(({ ctx, params }) => pingWebhook(ctx, params), {
  summary: "Send a test event",
  status: 202,
});
