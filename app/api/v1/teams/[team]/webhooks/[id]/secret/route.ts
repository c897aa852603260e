import { route } from "@/app/_http/route";
import type { WebhookRef } from "@/lib/services/notifications/webhooks/find";
import { rotateWebhookSecret } from "@/lib/services/notifications/webhooks/manage";

export const POST = route<WebhookRef>(({ ctx, params }) => rotateWebhookSecret(ctx, params), {
  summary: "Replace a webhook's secret",
  status: 201,
});
