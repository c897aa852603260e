import { route } from "@/app/_http/route";
import type { SourceRef } from "@/lib/services/intake/sources/find";
import { requestSync } from "@/lib/services/intake/sources/schedule";

export const POST = route<SourceRef>(({ ctx, params }) => requestSync(ctx, params), {
  summary: "Sync a git source now",
  status: 202,
});
