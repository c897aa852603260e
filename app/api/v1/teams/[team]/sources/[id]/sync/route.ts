import { route } from "@/app/_http/route";
import { REQUEST_SYNC } from "@/lib/api/calls/sources";
import { requestSync } from "@/lib/services/intake/sources/schedule";

export const POST = route(REQUEST_SYNC, ({ ctx, params }) => requestSync(ctx, params));
