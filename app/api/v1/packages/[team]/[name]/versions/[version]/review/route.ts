import { route } from "@/app/_http/route";
import { OPEN_REVIEW } from "@/lib/api/calls/review";
import { openReview } from "@/lib/services/review/open";

export const GET = route(OPEN_REVIEW, ({ ctx, params, query }) => openReview(ctx, params, query));
