import { chunksOf, route } from "@/app/_http/route";
import { receivePush } from "@/lib/services/intake/sources/push";

export const POST = route<{ id: string }>(
  ({ ctx, params, request }) =>
    receivePush(ctx.hub, params.id, { headers: request.headers, chunks: chunksOf(request) }),
  {
    status: 204,
    summary: "Take a git host's signed push webhook",
    body: "bytes",
  },
);
