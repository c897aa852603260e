import { route } from "@/app/_http/route";
import type { VersionRef } from "@/lib/services/packages/find";
import { Approval, approveVersion } from "@/lib/services/review/approve";

export const POST = route<VersionRef>(
  async ({ ctx, params, json }) => approveVersion(ctx, params, await json()),
  {
    summary: "Approve a version, or accept more of its losses",
    body: Approval,
  },
);
