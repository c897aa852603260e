import { route } from "@/app/_http/route";
import { MOVE_TAG, REMOVE_TAG } from "@/lib/api/calls/tags";
import { decide } from "@/lib/services/distribution/effects";

export const PUT = route(MOVE_TAG, ({ ctx, query, ...call }) => decide(ctx, "moveTag", call, query.effect));
export const DELETE = route(REMOVE_TAG, ({ ctx, query, ...call }) =>
  decide(ctx, "removeTag", call, query.effect),
);
