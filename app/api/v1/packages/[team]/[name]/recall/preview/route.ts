import { route } from "@/app/_http/route";
import { PREVIEW_RECALL } from "@/lib/api/calls/recall";
import { previewRecallEffect } from "@/lib/services/distribution/effects/recall-preview";

export const GET = route(PREVIEW_RECALL, ({ ctx, params, query }) => previewRecallEffect(ctx, params, query));
