import { route } from "@/app/_http/route";
import { CREATE_WEBHOOK, LIST_WEBHOOKS } from "@/lib/api/calls/webhooks";
import { listWebhooks } from "@/lib/services/notifications/webhooks/find";
import { createWebhook } from "@/lib/services/notifications/webhooks/manage";

export const GET = route(LIST_WEBHOOKS, ({ ctx, params }) => listWebhooks(ctx, params.team));
export const POST = route(CREATE_WEBHOOK, ({ ctx, params, body }) => createWebhook(ctx, params.team, body));
