import { route } from "@/app/_http/route";
import { LIST_REVIEW_QUEUE } from "@/lib/api/calls/review";
import { listReviewQueue } from "@/lib/services/review/queue";

export const GET = route(LIST_REVIEW_QUEUE, ({ ctx, query }) => listReviewQueue(ctx, query));
