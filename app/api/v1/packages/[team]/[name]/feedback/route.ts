import { route } from "@/app/_http/route";
import { listFeedback } from "@/lib/services/packages/community/feedback";
import type { PackageRef } from "@/lib/services/packages/find";

export const GET = route<PackageRef>(({ ctx, params }) => listFeedback(ctx, params), {
  summary: "List a package's feedback",
});
