import { route } from "@/app/_http/route";
import { CHANGE_MIRROR, REMOVE_MIRROR } from "@/lib/api/calls/mirrors";
import { changeMirror, removeMirror } from "@/lib/services/distribution/mirrors/manage";

export const PATCH = route(CHANGE_MIRROR, ({ ctx, params, body }) => changeMirror(ctx, params, body));

export const DELETE = route(REMOVE_MIRROR, ({ ctx, params }) => removeMirror(ctx, params));
