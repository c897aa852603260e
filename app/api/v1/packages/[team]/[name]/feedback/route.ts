import { route } from "@/app/_http/route";
import { LIST_FEEDBACK } from "@/lib/api/calls/community";
import { listFeedback } from "@/lib/services/packages/community/feedback";

export const GET = route(LIST_FEEDBACK, ({ ctx, params }) => listFeedback(ctx, params));
