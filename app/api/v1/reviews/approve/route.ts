import { route } from "@/app/_http/route";
import { APPROVE_TEXT_ONLY } from "@/lib/api/calls/review";
import { approveTextOnly } from "@/lib/services/review/approve";

export const POST = route(APPROVE_TEXT_ONLY, ({ ctx, body }) => approveTextOnly(ctx, body));
