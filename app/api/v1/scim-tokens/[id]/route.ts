import { route } from "@/app/_http/route";
import { REVOKE_SCIM_TOKEN } from "@/lib/api/calls/sign-in";
import { revokeScimToken } from "@/lib/services/identity/scim/tokens";

export const DELETE = route(REVOKE_SCIM_TOKEN, ({ ctx, params }) => revokeScimToken(ctx, params.id));
