import { route } from "@/app/_http/route";
import { previewRecall, RecallQuery } from "@/lib/services/distribution/recall/recall";
import type { PackageRef } from "@/lib/services/packages/find";

export const GET = route<PackageRef>(({ ctx, params, query }) => previewRecall(ctx, params, query), {
  summary: "See what a recall would do to each collection",
  query: RecallQuery,
});
