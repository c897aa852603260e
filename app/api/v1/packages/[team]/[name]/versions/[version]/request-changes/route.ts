import { route } from "@/app/_http/route";
import { REQUEST_CHANGES } from "@/lib/api/calls/review";
import { requestChanges } from "@/lib/services/review/withdraw";

export const POST = route(REQUEST_CHANGES, ({ ctx, params, body }) => requestChanges(ctx, params, body));
