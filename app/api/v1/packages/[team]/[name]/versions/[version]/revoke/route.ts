import { route } from "@/app/_http/route";
import type { VersionRef } from "@/lib/services/packages/find";
import { revokeVersion, WithReason } from "@/lib/services/review/withdraw";

export const POST = route<VersionRef>(
  async ({ ctx, params, json }) => revokeVersion(ctx, params, await json()),
  {
    summary: "Recall a version",
    body: WithReason,
  },
);
