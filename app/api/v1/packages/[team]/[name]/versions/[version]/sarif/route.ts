import { route } from "@/app/_http/route";
import { ATTACH_SCAN } from "@/lib/api/calls/findings";
import { attachScan } from "@/lib/services/review/scans";

export const POST = route(ATTACH_SCAN, ({ ctx, params, body }) => attachScan(ctx, params, body));
