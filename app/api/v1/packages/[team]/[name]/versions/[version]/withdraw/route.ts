import { route } from "@/app/_http/route";
import { WITHDRAW_VERSION } from "@/lib/api/calls/review";
import { withdrawVersion } from "@/lib/services/review/submission";

export const POST = route(WITHDRAW_VERSION, ({ ctx, params, body }) => withdrawVersion(ctx, params, body));
