import { route } from "@/app/_http/route";
import { CHANGE_SOURCE, GET_SOURCE, REMOVE_SOURCE } from "@/lib/api/calls/sources";
import { getSource } from "@/lib/services/intake/sources/find";
import { changeSource, removeSource } from "@/lib/services/intake/sources/manage";

export const GET = route(GET_SOURCE, ({ ctx, params }) => getSource(ctx, params));
export const PATCH = route(CHANGE_SOURCE, ({ ctx, params, body }) => changeSource(ctx, params, body));
export const DELETE = route(REMOVE_SOURCE, ({ ctx, params }) => removeSource(ctx, params));
