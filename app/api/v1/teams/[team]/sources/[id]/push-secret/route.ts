import { route } from "@/app/_http/route";
import type { SourceRef } from "@/lib/services/intake/sources/find";
import { makePushSecret } from "@/lib/services/intake/sources/push";

export const POST = route<SourceRef>(({ ctx, params }) => makePushSecret(ctx, params), {
  summary: "Make the secret of a source's push webhook",
  status: 201,
});
