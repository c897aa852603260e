import { route } from "@/app/_http/route";
import { REJECT_VERSION } from "@/lib/api/calls/review";
import { rejectVersion } from "@/lib/services/review/withdraw";

export const POST = route(REJECT_VERSION, ({ ctx, params, body }) => rejectVersion(ctx, params, body));
