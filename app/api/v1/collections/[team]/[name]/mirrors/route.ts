import { route } from "@/app/_http/route";
import { ADD_MIRROR, LIST_MIRRORS } from "@/lib/api/calls/mirrors";
import { listMirrors } from "@/lib/services/distribution/mirrors/find";
import { addMirror } from "@/lib/services/distribution/mirrors/manage";

export const GET = route(LIST_MIRRORS, ({ ctx, params }) => listMirrors(ctx, params));

export const POST = route(ADD_MIRROR, ({ ctx, params, body }) => addMirror(ctx, params, body));
