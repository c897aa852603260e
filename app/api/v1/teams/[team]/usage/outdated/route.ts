import { route } from "@/app/_http/route";
import { listOutdated, OutdatedQuery } from "@/lib/services/operations/usage/outdated";

export const GET = route<{ team: string }>(
  ({ ctx, params, query }) => listOutdated(ctx, params.team, query),
  {
    summary: "List who last pulled an old version",
    query: OutdatedQuery,
  },
);
