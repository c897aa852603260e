import { route } from "@/app/_http/route";
import { CHANGE_PACKAGE, GET_PACKAGE } from "@/lib/api/calls/packages";
import { decide } from "@/lib/services/distribution/effects";
import { getPackage } from "@/lib/services/packages/read";

export const GET = route(GET_PACKAGE, ({ ctx, params }) => getPackage(ctx, params));
export const PATCH = route(CHANGE_PACKAGE, ({ ctx, query, ...call }) =>
  decide(ctx, "changePackage", call, query.effect),
);
