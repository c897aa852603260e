import { route } from "@/app/_http/route";
import { PING_WEBHOOK } from "@/lib/api/calls/webhooks";
import { pingWebhook } from "@/lib/services/notifications/webhooks/log";

export const POST = route(PING_WEBHOOK, ({ ctx, params }) => pingWebhook(ctx, params));
