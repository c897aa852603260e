import { route } from "@/app/_http/route";
import { MOVE_TAG, REMOVE_TAG } from "@/lib/api/calls/tags";
import { moveTag, removeTag } from "@/lib/services/packages/tags/move";

export const PUT = route(MOVE_TAG, ({ ctx, params, body }) => moveTag(ctx, params, body));
export const DELETE = route(REMOVE_TAG, ({ ctx, params }) => removeTag(ctx, params));
