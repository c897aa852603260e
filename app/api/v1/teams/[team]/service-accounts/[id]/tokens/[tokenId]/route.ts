import { route } from "@/app/_http/route";
import { REVOKE_SERVICE_TOKEN } from "@/lib/api/calls/teams";
import { revokeServiceToken } from "@/lib/services/identity/teams/service-accounts";

export const DELETE = route(REVOKE_SERVICE_TOKEN, ({ ctx, params }) => revokeServiceToken(ctx, params));
