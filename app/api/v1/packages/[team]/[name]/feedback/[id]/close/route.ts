import { route } from "@/app/_http/route";
import { CLOSE_FEEDBACK } from "@/lib/api/calls/community";
import { closeFeedback } from "@/lib/services/packages/community/feedback";

export const POST = route(CLOSE_FEEDBACK, ({ ctx, params, body }) =>
  closeFeedback(ctx, params, params.id, body),
);
