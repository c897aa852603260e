import type { DecisionName } from "@/lib/api/calls/effects";
import { type Call, decide } from "@/lib/services/distribution/effects";
import type { Context } from "@/lib/services/platform/context";

/** The handler of a call that changes what harnesses get. With `?effect=`, it refuses any other effect. */
export function deciding<Name extends DecisionName>(name: Name) {
  return ({ ctx, query, ...call }: Call & { ctx: Context; query: { effect?: string } }) =>
    decide(ctx, name, call, query.effect);
}
