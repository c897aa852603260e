import { route } from "@/app/_http/route";
import { GET_FIRST_PULL } from "@/lib/api/calls/keys";
import { firstPull } from "@/lib/services/distribution/pulls/first-pull";

export const GET = route(GET_FIRST_PULL, ({ ctx, params, query }) => firstPull(ctx, params, query));
