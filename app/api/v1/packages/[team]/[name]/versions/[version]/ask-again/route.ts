import { route } from "@/app/_http/route";
import { ASK_AGAIN } from "@/lib/api/calls/review";
import { askAgain } from "@/lib/services/review/submission";

export const POST = route(ASK_AGAIN, ({ ctx, params }) => askAgain(ctx, params));
