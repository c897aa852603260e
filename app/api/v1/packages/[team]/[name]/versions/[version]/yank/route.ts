import { route } from "@/app/_http/route";
import { YANK_VERSION } from "@/lib/api/calls/recall";
import { decide } from "@/lib/services/distribution/effects";

export const POST = route(YANK_VERSION, ({ ctx, query, ...call }) => decide(ctx, "yank", call, query.effect));
