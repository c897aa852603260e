import { route } from "@/app/_http/route";
import { ENDORSE_VERSION } from "@/lib/api/calls/review";
import { decide } from "@/lib/services/distribution/effects";

export const POST = route(ENDORSE_VERSION, ({ ctx, query, ...call }) =>
  decide(ctx, "endorse", call, query.effect),
);
