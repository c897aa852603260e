import { route } from "@/app/_http/route";
import { GET_USAGE } from "@/lib/api/calls/usage";
import { getUsage } from "@/lib/services/operations/usage/series";

export const GET = route(GET_USAGE, ({ ctx, params, query }) => getUsage(ctx, params.team, query));
