import { route } from "@/app/_http/route";
import { ADD_SOURCE, LIST_SOURCES } from "@/lib/api/calls/sources";
import { listSources } from "@/lib/services/intake/sources/find";
import { addSource } from "@/lib/services/intake/sources/manage";

export const GET = route(LIST_SOURCES, ({ ctx, params }) => listSources(ctx, params.team));
export const POST = route(ADD_SOURCE, ({ ctx, params, body }) => addSource(ctx, params.team, body));
