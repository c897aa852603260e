import { route } from "@/app/_http/route";
import { PROMOTE_COLLECTION } from "@/lib/api/calls/collections";
import { promoteCollection } from "@/lib/services/distribution/collections/promote";

export const POST = route(PROMOTE_COLLECTION, ({ ctx, params, body }) =>
  promoteCollection(ctx, params, body),
);
