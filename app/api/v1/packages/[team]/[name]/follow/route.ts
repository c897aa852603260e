import { route } from "@/app/_http/route";
import { FOLLOW_PACKAGE, UNFOLLOW_PACKAGE } from "@/lib/api/calls/community";
import { setFollowing } from "@/lib/services/packages/community/follow";

export const PUT = route(FOLLOW_PACKAGE, ({ ctx, params }) => setFollowing(ctx, params, true));
export const DELETE = route(UNFOLLOW_PACKAGE, ({ ctx, params }) => setFollowing(ctx, params, false));
