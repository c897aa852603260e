import { route } from "@/app/_http/route";
import { ReachQuery, recallReach } from "@/lib/services/distribution/recall/reach";
import { RecallInput, recallVersions } from "@/lib/services/distribution/recall/recall";
import type { PackageRef } from "@/lib/services/packages/find";

export const GET = route<PackageRef>(({ ctx, params, query }) => recallReach(ctx, params, query), {
  summary: "See who fetched recalled versions, and who has fetched since",
  query: ReachQuery,
});
export const POST = route<PackageRef>(
  async ({ ctx, params, json }) => recallVersions(ctx, params, await json()),
  {
    summary: "Revoke every version in a range",
    body: RecallInput,
  },
);
