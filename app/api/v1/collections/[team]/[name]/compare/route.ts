import { route } from "@/app/_http/route";
import { COMPARE_COLLECTIONS } from "@/lib/api/calls/collections";
import { compareCollections } from "@/lib/services/distribution/collections/promote";

export const GET = route(COMPARE_COLLECTIONS, ({ ctx, params, query }) =>
  compareCollections(ctx, params, query),
);
