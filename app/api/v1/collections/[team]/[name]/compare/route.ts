import { route } from "@/app/_http/route";
import { CompareQuery, compareCollections } from "@/lib/services/distribution/collections/promote";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

export const GET = route<CollectionRef>(({ ctx, params, query }) => compareCollections(ctx, params, query), {
  summary: "Compare two collections",
  query: CompareQuery,
});
