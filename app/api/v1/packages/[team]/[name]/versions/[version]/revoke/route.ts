import { route } from "@/app/_http/route";
import { REVOKE_VERSION } from "@/lib/api/calls/recall";
import { revokeVersion } from "@/lib/services/review/withdraw";

export const POST = route(REVOKE_VERSION, ({ ctx, params, body }) => revokeVersion(ctx, params, body));
