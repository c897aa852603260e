import { route } from "@/app/_http/route";
import { REMOVE_ENTRY, SET_ENTRY } from "@/lib/api/calls/collections";
import { decide } from "@/lib/services/distribution/effects";

export const PUT = route(SET_ENTRY, ({ ctx, query, ...call }) => decide(ctx, "setEntry", call, query.effect));
export const DELETE = route(REMOVE_ENTRY, ({ ctx, query, ...call }) =>
  decide(ctx, "removeEntry", call, query.effect),
);
