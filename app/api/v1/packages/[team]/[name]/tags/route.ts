import { route } from "@/app/_http/route";
import { LIST_TAGS } from "@/lib/api/calls/tags";
import { listTags } from "@/lib/services/packages/tags/list";

export const GET = route(LIST_TAGS, ({ ctx, params }) => listTags(ctx, params));
