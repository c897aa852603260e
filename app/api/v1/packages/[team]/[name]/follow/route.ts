import { route } from "@/app/_http/route";
import { setFollowing } from "@/lib/services/packages/community/follow";
import type { PackageRef } from "@/lib/services/packages/find";

export const PUT = route<PackageRef>(({ ctx, params }) => setFollowing(ctx, params, true), {
  summary: "Follow a package",
  status: 204,
});
export const DELETE = route<PackageRef>(({ ctx, params }) => setFollowing(ctx, params, false), {
  summary: "Stop following a package",
  status: 204,
});
