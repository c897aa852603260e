import { route } from "@/app/_http/route";
import { CHANGE_WEBHOOK, GET_WEBHOOK, REMOVE_WEBHOOK } from "@/lib/api/calls/webhooks";
import { getWebhook } from "@/lib/services/notifications/webhooks/find";
import { changeWebhook, removeWebhook } from "@/lib/services/notifications/webhooks/manage";

export const GET = route(GET_WEBHOOK, ({ ctx, params }) => getWebhook(ctx, params));
export const PATCH = route(CHANGE_WEBHOOK, ({ ctx, params, body }) => changeWebhook(ctx, params, body));
export const DELETE = route(REMOVE_WEBHOOK, ({ ctx, params }) => removeWebhook(ctx, params));
