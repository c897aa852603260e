import { route } from "@/app/_http/route";
import { CHANGE_COLLECTION, DELETE_COLLECTION, DESCRIBE_COLLECTION } from "@/lib/api/calls/collections";
import { deleteCollection } from "@/lib/services/distribution/collections/change";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { decide } from "@/lib/services/distribution/effects";

export const GET = route(DESCRIBE_COLLECTION, ({ ctx, params }) => describeCollection(ctx, params));
export const PATCH = route(CHANGE_COLLECTION, ({ ctx, query, ...call }) =>
  decide(ctx, "changeCollection", call, query.effect),
);
export const DELETE = route(DELETE_COLLECTION, ({ ctx, params }) => deleteCollection(ctx, params));
