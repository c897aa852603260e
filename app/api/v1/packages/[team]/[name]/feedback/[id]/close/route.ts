import { route } from "@/app/_http/route";
import { closeFeedback, FeedbackAnswer } from "@/lib/services/packages/community/feedback";
import type { PackageRef } from "@/lib/services/packages/find";

export const POST = route<PackageRef & { id: string }>(
  async ({ ctx, params, json }) => closeFeedback(ctx, params, params.id, await json()),
  {
    summary: "Mark feedback as dealt with",
    body: FeedbackAnswer,
    status: 204,
  },
);
