import { route } from "@/app/_http/route";
import { REVOKE_KEY } from "@/lib/api/calls/keys";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";

export const DELETE = route(REVOKE_KEY, ({ ctx, params }) => revokeKey(ctx, params));
