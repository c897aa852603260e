import { route } from "@/app/_http/route";
import { REVOKE_TOKEN } from "@/lib/api/calls/account";
import { revokeToken } from "@/lib/services/identity/credentials/tokens";

export const DELETE = route(REVOKE_TOKEN, ({ ctx, params }) => revokeToken(ctx, params.id));
