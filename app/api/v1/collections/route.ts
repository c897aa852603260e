import { route } from "@/app/_http/route";
import { CREATE_COLLECTION, LIST_COLLECTIONS } from "@/lib/api/calls/collections";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { listCollections } from "@/lib/services/distribution/collections/list";

export const GET = route(LIST_COLLECTIONS, ({ ctx, query }) => listCollections(ctx, query));
export const POST = route(CREATE_COLLECTION, ({ ctx, body }) => createCollection(ctx, body));
