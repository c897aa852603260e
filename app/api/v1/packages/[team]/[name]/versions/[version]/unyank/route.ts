import { route } from "@/app/_http/route";
import { UNYANK_VERSION } from "@/lib/api/calls/recall";
import { unyankVersion } from "@/lib/services/review/withdraw";

export const POST = route(UNYANK_VERSION, ({ ctx, params }) => unyankVersion(ctx, params));
