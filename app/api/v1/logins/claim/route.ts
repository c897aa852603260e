import { route } from "@/app/_http/route";
import { CLAIM_LOGIN } from "@/lib/api/calls/logins";
import { claimLogin } from "@/lib/services/identity/logins/device";

export const POST = route(CLAIM_LOGIN, ({ ctx, body }) => claimLogin(ctx, body));
