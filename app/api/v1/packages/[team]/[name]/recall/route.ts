import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { GET_RECALL_REACH, RECALL_VERSIONS } from "@/lib/api/calls/recall";
import { recallReach } from "@/lib/services/distribution/recall/reach";

export const GET = route(GET_RECALL_REACH, ({ ctx, params, query }) => recallReach(ctx, params, query));
export const POST = route(RECALL_VERSIONS, deciding("recall"));
