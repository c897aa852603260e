import { route } from "@/app/_http/route";
import { FeedbackInput, sendFeedback } from "@/lib/services/packages/community/feedback";
import type { VersionRef } from "@/lib/services/packages/find";

export const POST = route<VersionRef>(
  async ({ ctx, params, json }) => sendFeedback(ctx, params, await json()),
  {
    summary: "Write to a package's maintainers",
    body: FeedbackInput,
    status: 201,
  },
);
