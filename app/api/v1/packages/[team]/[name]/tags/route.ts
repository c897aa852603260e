import { route } from "@/app/_http/route";
import type { PackageRef } from "@/lib/services/packages/find";
import { listTags } from "@/lib/services/packages/tags/list";

export const GET = route<PackageRef>(({ ctx, params }) => listTags(ctx, params), {
  summary: "List a package's tags",
});
