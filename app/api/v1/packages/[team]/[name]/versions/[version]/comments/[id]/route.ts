import { route } from "@/app/_http/route";
import { RESOLVE_THREAD } from "@/lib/api/calls/comments";
import { resolveThread } from "@/lib/services/review/comments";

export const PATCH = route(RESOLVE_THREAD, ({ ctx, params, body }) =>
  resolveThread(ctx, params, params.id, body),
);
