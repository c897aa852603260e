import { route } from "@/app/_http/route";
import { ENDORSE_VERSION } from "@/lib/api/calls/review";
import { endorseVersion } from "@/lib/services/review/endorse";

export const POST = route(ENDORSE_VERSION, ({ ctx, params, body }) => endorseVersion(ctx, params, body));
