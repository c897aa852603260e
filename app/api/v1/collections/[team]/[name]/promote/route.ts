import { route } from "@/app/_http/route";
import type { CollectionRef } from "@/lib/services/distribution/collections/find";
import { PromoteInput, promoteCollection } from "@/lib/services/distribution/collections/promote";

export const POST = route<CollectionRef>(
  async ({ ctx, params, json }) => promoteCollection(ctx, params, await json()),
  {
    summary: "Give another collection this one's entries",
    body: PromoteInput,
  },
);
