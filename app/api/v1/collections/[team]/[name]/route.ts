import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { CHANGE_COLLECTION, DELETE_COLLECTION, DESCRIBE_COLLECTION } from "@/lib/api/calls/collections";
import { deleteCollection } from "@/lib/services/distribution/collections/change";
import { describeCollection } from "@/lib/services/distribution/collections/describe";

export const GET = route(DESCRIBE_COLLECTION, ({ ctx, params }) => describeCollection(ctx, params));
export const PATCH = route(CHANGE_COLLECTION, deciding("changeCollection"));
export const DELETE = route(DELETE_COLLECTION, ({ ctx, params }) => deleteCollection(ctx, params));
