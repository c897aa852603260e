import { route } from "@/app/_http/route";
import { APPROVE_VERSION } from "@/lib/api/calls/review";
import { decide } from "@/lib/services/distribution/effects";

export const POST = route(APPROVE_VERSION, ({ ctx, query, ...call }) =>
  decide(ctx, "approve", call, query.effect),
);
