import { route } from "@/app/_http/route";
import { PROMOTE_COLLECTION } from "@/lib/api/calls/collections";
import { decide } from "@/lib/services/distribution/effects";

export const POST = route(PROMOTE_COLLECTION, ({ ctx, query, ...call }) =>
  decide(ctx, "promote", call, query.effect),
);
