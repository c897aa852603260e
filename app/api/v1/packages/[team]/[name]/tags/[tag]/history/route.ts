import { route } from "@/app/_http/route";
import { HistoryQuery, type TagRef, tagHistory } from "@/lib/services/packages/tags/list";

export const GET = route<TagRef>(({ ctx, params, query }) => tagHistory(ctx, params, query), {
  summary: "List a tag's moves",
  query: HistoryQuery,
});
