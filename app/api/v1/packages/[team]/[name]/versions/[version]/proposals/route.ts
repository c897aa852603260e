import { route } from "@/app/_http/route";
import { PROPOSE_CHANGE } from "@/lib/api/calls/community";
import { proposeChange } from "@/lib/services/intake/proposals";

export const POST = route(PROPOSE_CHANGE, ({ ctx, params, body }) => proposeChange(ctx, params, body));
