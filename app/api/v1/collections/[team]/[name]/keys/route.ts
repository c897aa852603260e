import { route } from "@/app/_http/route";
import { CREATE_KEY, LIST_KEYS } from "@/lib/api/calls/keys";
import { createKey } from "@/lib/services/distribution/keys/create";
import { listKeys } from "@/lib/services/distribution/keys/list";

export const GET = route(LIST_KEYS, ({ ctx, params }) => listKeys(ctx, params));
export const POST = route(CREATE_KEY, ({ ctx, params, body }) => createKey(ctx, params, body));
