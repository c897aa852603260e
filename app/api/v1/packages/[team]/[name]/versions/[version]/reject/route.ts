import { route } from "@/app/_http/route";
import type { VersionRef } from "@/lib/services/packages/find";
import { rejectVersion, WithReason } from "@/lib/services/review/withdraw";

export const POST = route<VersionRef>(
  async ({ ctx, params, json }) => rejectVersion(ctx, params, await json()),
  {
    summary: "Reject a version",
    body: WithReason,
  },
);
