import { route } from "@/app/_http/route";
import { REMOVE_MAPPING } from "@/lib/api/calls/sign-in";
import { removeMapping } from "@/lib/services/identity/sso/mappings";

export const DELETE = route(REMOVE_MAPPING, ({ ctx, params }) => removeMapping(ctx, params.id));
