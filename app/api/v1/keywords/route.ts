import { route } from "@/app/_http/route";
import { LIST_KEYWORDS } from "@/lib/api/calls/search";
import { listKeywords } from "@/lib/services/operations/search/keywords";

export const GET = route(LIST_KEYWORDS, ({ ctx }) => listKeywords(ctx));
