import { route } from "@/app/_http/route";
import type { CollectionRef } from "@/lib/services/distribution/collections/find";
import { CompareQuery, compareCollections } from "@/lib/services/distribution/collections/promote";

export const GET = route<CollectionRef>(({ ctx, params, query }) => compareCollections(ctx, params, query), {
  summary: "Compare two collections",
  query: CompareQuery,
});
