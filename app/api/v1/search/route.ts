import { route } from "@/app/_http/route";
import { SearchQuery, searchPackages } from "@/lib/services/operations/search/search";

export const GET = route(({ ctx, query }) => searchPackages(ctx, query), {
  summary: "Search packages, best first",
  query: SearchQuery,
});
