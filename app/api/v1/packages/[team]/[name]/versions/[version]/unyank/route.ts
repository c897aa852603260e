import { route } from "@/app/_http/route";
import { UNYANK_VERSION } from "@/lib/api/calls/recall";
import { decide } from "@/lib/services/distribution/effects";

export const POST = route(UNYANK_VERSION, ({ ctx, query, ...call }) =>
  decide(ctx, "unyank", call, query.effect),
);
