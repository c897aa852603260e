import { route } from "@/app/_http/route";
import {
  CollectionChange,
  changeCollection,
  deleteCollection,
} from "@/lib/services/distribution/collections/change";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

export const GET = route<CollectionRef>(({ ctx, params }) => describeCollection(ctx, params), {
  summary: "Describe what a collection delivers to each target",
});
export const PATCH = route<CollectionRef>(
  async ({ ctx, params, json }) => changeCollection(ctx, params, await json()),
  {
    summary: "Change a collection's description or visibility",
    body: CollectionChange,
  },
);
export const DELETE = route<CollectionRef>(({ ctx, params }) => deleteCollection(ctx, params), {
  summary: "Delete a collection",
  status: 204,
});
