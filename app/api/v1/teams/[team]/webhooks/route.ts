import { route } from "@/app/_http/route";
import { listWebhooks } from "@/lib/services/notifications/webhooks/find";
import { createWebhook, NewWebhook } from "@/lib/services/notifications/webhooks/manage";

type Params = { team: string };

export const GET = route<Params>(({ ctx, params }) => listWebhooks(ctx, params.team), {
  summary: "List a team's webhooks",
});
export const POST = route<Params>(
  async ({ ctx, params, json }) => createWebhook(ctx, params.team, await json()),
  {
    summary: "Add a webhook; its secret is shown once",
    body: NewWebhook,
    status: 201,
  },
);
