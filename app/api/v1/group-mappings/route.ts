import { route } from "@/app/_http/route";
import { CREATE_MAPPING, LIST_MAPPINGS } from "@/lib/api/calls/sign-in";
import { createMapping, listMappings } from "@/lib/services/identity/sso/mappings";

export const GET = route(LIST_MAPPINGS, ({ ctx }) => listMappings(ctx));
export const POST = route(CREATE_MAPPING, ({ ctx, body }) => createMapping(ctx, body));
