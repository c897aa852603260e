import { route } from "@/app/_http/route";
import { REDELIVER } from "@/lib/api/calls/webhooks";
import { redeliver } from "@/lib/services/notifications/webhooks/log";

export const POST = route(REDELIVER, ({ ctx, params }) => redeliver(ctx, params, params.delivery));
