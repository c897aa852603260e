import { route } from "@/app/_http/route";
import { SEND_FEEDBACK } from "@/lib/api/calls/community";
import { sendFeedback } from "@/lib/services/packages/community/feedback";

export const POST = route(SEND_FEEDBACK, ({ ctx, params, body }) => sendFeedback(ctx, params, body));
