import { route } from "@/app/_http/route";
import type { VersionRef } from "@/lib/services/packages/find";
import { WithReason, yankVersion } from "@/lib/services/review/withdraw";

export const POST = route<VersionRef>(
  async ({ ctx, params, json }) => yankVersion(ctx, params, await json()),
  {
    summary: "Yank a version: only exact pins and tags keep it",
    body: WithReason,
  },
);
