import { route } from "@/app/_http/route";
import { LIST_FINDINGS } from "@/lib/api/calls/findings";
import { listFindings } from "@/lib/services/review/findings";

export const GET = route(LIST_FINDINGS, ({ ctx, params }) => listFindings(ctx, params));
