import { route } from "@/app/_http/route";
import { CHANGE_PACKAGE, DELETE_PACKAGE, GET_PACKAGE } from "@/lib/api/calls/packages";
import { isRecord } from "@/lib/core/text/data-formats";
import { deletePackage } from "@/lib/services/distribution/delete-package";
import { decide } from "@/lib/services/distribution/effects";
import { getPackage } from "@/lib/services/packages/read";

export const GET = route(GET_PACKAGE, ({ ctx, params }) => getPackage(ctx, params));
export const PATCH = route(CHANGE_PACKAGE, async ({ ctx, query, setStatus, ...call }) => {
  const pkg = await decide(ctx, "changePackage", call, query.effect);
  if (pkg.offeredTo && isRecord(call.body) && "team" in call.body) setStatus(202);
  return pkg;
});
export const DELETE = route(DELETE_PACKAGE, ({ ctx, params }) => deletePackage(ctx, params));
