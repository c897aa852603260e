import { route } from "@/app/_http/route";
import { PREVIEW_RECALL } from "@/lib/api/calls/recall";
import { previewRecall } from "@/lib/services/distribution/recall/recall";

export const GET = route(PREVIEW_RECALL, ({ ctx, params, query }) => previewRecall(ctx, params, query));
