import { route } from "@/app/_http/route";
import { YANK_VERSION } from "@/lib/api/calls/recall";
import { yankVersion } from "@/lib/services/review/withdraw";

export const POST = route(YANK_VERSION, ({ ctx, params, body }) => yankVersion(ctx, params, body));
