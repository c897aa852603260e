import { route } from "@/app/_http/route";
import { getWebhook, type WebhookRef } from "@/lib/services/notifications/webhooks/find";
import { changeWebhook, removeWebhook, WebhookChange } from "@/lib/services/notifications/webhooks/manage";

export const GET = route<WebhookRef>(({ ctx, params }) => getWebhook(ctx, params), {
  summary: "Get a webhook",
});
export const PATCH = route<WebhookRef>(
  async ({ ctx, params, json }) => changeWebhook(ctx, params, await json()),
  {
    summary: "Change a webhook",
    body: WebhookChange,
  },
);
export const DELETE = route<WebhookRef>(({ ctx, params }) => removeWebhook(ctx, params), {
  summary: "Remove a webhook",
  status: 204,
});
