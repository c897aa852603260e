import { route } from "@/app/_http/route";
import { LIST_FOLLOWED } from "@/lib/api/calls/community";
import { listFollowed } from "@/lib/services/packages/community/follow";

export const GET = route(LIST_FOLLOWED, ({ ctx }) => listFollowed(ctx));
