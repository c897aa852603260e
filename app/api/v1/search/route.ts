import { route } from "@/app/_http/route";
import { SEARCH_PACKAGES } from "@/lib/api/calls/search";
import { searchPackages } from "@/lib/services/operations/search/search";

export const GET = route(SEARCH_PACKAGES, ({ ctx, query }) => searchPackages(ctx, query));
