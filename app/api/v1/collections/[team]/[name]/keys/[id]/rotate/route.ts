import { route } from "@/app/_http/route";
import { ROTATE_KEY } from "@/lib/api/calls/keys";
import { rotateKey } from "@/lib/services/distribution/keys/rotate";

export const POST = route(ROTATE_KEY, ({ ctx, params, body }) => rotateKey(ctx, params, body));
