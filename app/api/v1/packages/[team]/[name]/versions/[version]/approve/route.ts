import { route } from "@/app/_http/route";
import { APPROVE_VERSION } from "@/lib/api/calls/review";
import { approveVersion } from "@/lib/services/review/approve";

export const POST = route(APPROVE_VERSION, ({ ctx, params, body }) => approveVersion(ctx, params, body));
