import { route } from "@/app/_http/route";
import { REVOKE_VERSION } from "@/lib/api/calls/recall";
import { decide } from "@/lib/services/distribution/effects";

export const POST = route(REVOKE_VERSION, ({ ctx, query, ...call }) =>
  decide(ctx, "revoke", call, query.effect),
);
