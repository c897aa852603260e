import { route } from "@/app/_http/route";
import { LEAVE_OUT } from "@/lib/api/calls/collections";
import { decide } from "@/lib/services/distribution/effects";

export const POST = route(LEAVE_OUT, ({ ctx, query, ...call }) =>
  decide(ctx, "leaveOut", call, query.effect),
);
