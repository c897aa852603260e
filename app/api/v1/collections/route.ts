import { route } from "@/app/_http/route";
import { CollectionInput, createCollection } from "@/lib/services/distribution/collections/create";
import { CollectionsQuery, listCollections } from "@/lib/services/distribution/collections/list";

export const GET = route(({ ctx, query }) => listCollections(ctx, query), {
  summary: "List the collections that you may read",
  query: CollectionsQuery,
});
export const POST = route(async ({ ctx, json }) => createCollection(ctx, await json()), {
  summary: "Make a collection",
  body: CollectionInput,
  status: 201,
});
