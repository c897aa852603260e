import { route } from "@/app/_http/route";
import { GET_RECALL_REACH, RECALL_VERSIONS } from "@/lib/api/calls/recall";
import { recallReach } from "@/lib/services/distribution/recall/reach";
import { recallVersions } from "@/lib/services/distribution/recall/recall";

export const GET = route(GET_RECALL_REACH, ({ ctx, params, query }) => recallReach(ctx, params, query));
export const POST = route(RECALL_VERSIONS, ({ ctx, params, body }) => recallVersions(ctx, params, body));
