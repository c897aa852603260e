import { route } from "@/app/_http/route";
import { MAKE_PUSH_SECRET } from "@/lib/api/calls/sources";
import { makePushSecret } from "@/lib/services/intake/sources/push";

export const POST = route(MAKE_PUSH_SECRET, ({ ctx, params }) => makePushSecret(ctx, params));
