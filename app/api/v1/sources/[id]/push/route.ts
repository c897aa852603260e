import { route } from "@/app/_http/route";
import { RECEIVE_PUSH } from "@/lib/api/calls/sources";
import { receivePush } from "@/lib/services/intake/sources/push";

export const POST = route(RECEIVE_PUSH, ({ ctx, params, request, body }) =>
  receivePush(ctx.hub, params.id, { headers: request.headers, chunks: body.chunks }),
);
