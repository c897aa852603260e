import { route } from "@/app/_http/route";
import { ROTATE_WEBHOOK_SECRET } from "@/lib/api/calls/webhooks";
import { rotateWebhookSecret } from "@/lib/services/notifications/webhooks/manage";

export const POST = route(ROTATE_WEBHOOK_SECRET, ({ ctx, params }) => rotateWebhookSecret(ctx, params));
