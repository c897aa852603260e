import { route } from "@/app/_http/route";
import { getUsage, UsageQuery } from "@/lib/services/operations/usage/series";

export const GET = route<{ team: string }>(({ ctx, params, query }) => getUsage(ctx, params.team, query), {
  summary: "Count a team's pulls over time",
  query: UsageQuery,
});
