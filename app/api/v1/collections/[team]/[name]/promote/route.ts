import { route } from "@/app/_http/route";
import { PromoteInput, promoteCollection } from "@/lib/services/distribution/collections/promote";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

export const POST = route<CollectionRef>(
  async ({ ctx, params, json }) => promoteCollection(ctx, params, await json()),
  {
    summary: "Give another collection this one's entries",
    body: PromoteInput,
  },
);
