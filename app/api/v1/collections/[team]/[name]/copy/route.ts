import { route } from "@/app/_http/route";
import { CollectionCopy, copyCollection } from "@/lib/services/distribution/collections/create";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

export const POST = route<CollectionRef>(
  async ({ ctx, params, json }) => copyCollection(ctx, params, await json()),
  {
    summary: "Copy a collection, as for a pilot",
    body: CollectionCopy,
    status: 201,
  },
);
