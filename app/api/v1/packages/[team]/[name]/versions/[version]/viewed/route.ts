import { route } from "@/app/_http/route";
import { MARK_VIEWED } from "@/lib/api/calls/review";
import { markViewed } from "@/lib/services/review/last-reviewed";

export const POST = route(MARK_VIEWED, ({ ctx, params, body }) => markViewed(ctx, params, body));
