import { route } from "@/app/_http/route";
import type { WebhookRef } from "@/lib/services/notifications/webhooks/find";
import { redeliver } from "@/lib/services/notifications/webhooks/log";

type Params = WebhookRef & { delivery: string };

export const POST = route<Params>(({ ctx, params }) => redeliver(ctx, params, params.delivery), {
  summary: "Send a delivery again",
  status: 202,
});
