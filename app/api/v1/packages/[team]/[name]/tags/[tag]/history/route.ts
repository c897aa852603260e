import { route } from "@/app/_http/route";
import { GET_TAG_HISTORY } from "@/lib/api/calls/tags";
import { tagHistory } from "@/lib/services/packages/tags/list";

export const GET = route(GET_TAG_HISTORY, ({ ctx, params, query }) => tagHistory(ctx, params, query));
