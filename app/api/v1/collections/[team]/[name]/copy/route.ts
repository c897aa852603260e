import { route } from "@/app/_http/route";
import { COPY_COLLECTION } from "@/lib/api/calls/collections";
import { copyCollection } from "@/lib/services/distribution/collections/create";

export const POST = route(COPY_COLLECTION, ({ ctx, params, body }) => copyCollection(ctx, params, body));
