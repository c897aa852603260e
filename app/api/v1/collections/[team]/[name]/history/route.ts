import { route } from "@/app/_http/route";
import { GET_COLLECTION_HISTORY } from "@/lib/api/calls/collections";
import { collectionHistory } from "@/lib/services/distribution/collections/history";

export const GET = route(GET_COLLECTION_HISTORY, ({ ctx, params, query }) =>
  collectionHistory(ctx, params, query),
);
