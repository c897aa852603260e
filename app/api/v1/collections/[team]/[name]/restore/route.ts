import { route } from "@/app/_http/route";
import { RESTORE_COLLECTION } from "@/lib/api/calls/collections";
import { decide } from "@/lib/services/distribution/effects";

export const POST = route(RESTORE_COLLECTION, ({ ctx, query, ...call }) =>
  decide(ctx, "restoreCollection", call, query.effect),
);
