import { route } from "@/app/_http/route";
import { DECIDE_FINDING } from "@/lib/api/calls/findings";
import { decideFinding } from "@/lib/services/review/findings";

export const PATCH = route(DECIDE_FINDING, ({ ctx, params, body }) =>
  decideFinding(ctx, params, params.id, body),
);
