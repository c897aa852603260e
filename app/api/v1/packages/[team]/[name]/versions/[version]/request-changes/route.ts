import { route } from "@/app/_http/route";
import type { VersionRef } from "@/lib/services/packages/find";
import { requestChanges, WithReason } from "@/lib/services/review/withdraw";

export const POST = route<VersionRef>(
  async ({ ctx, params, json }) => requestChanges(ctx, params, await json()),
  {
    summary: "Send a version back to its author",
    body: WithReason,
  },
);
