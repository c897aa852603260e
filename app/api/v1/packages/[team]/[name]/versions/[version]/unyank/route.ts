import { route } from "@/app/_http/route";
import type { VersionRef } from "@/lib/services/packages/find";
import { unyankVersion } from "@/lib/services/review/withdraw";

export const POST = route<VersionRef>(({ ctx, params }) => unyankVersion(ctx, params), {
  summary: "Restore a yanked version",
});
