import { route } from "@/app/_http/route";
import { PURGE_VERSION } from "@/lib/api/calls/review";
import { purgeVersion } from "@/lib/services/review/purge";

export const POST = route(PURGE_VERSION, ({ ctx, params, body }) => purgeVersion(ctx, params, body));
