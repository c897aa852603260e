import { route } from "@/app/_http/route";
import { listFollowed } from "@/lib/services/packages/community/follow";

export const GET = route(({ ctx }) => listFollowed(ctx), {
  summary: "List the packages that you follow",
});
