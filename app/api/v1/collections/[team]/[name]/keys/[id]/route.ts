import { route } from "@/app/_http/route";
import type { KeyRef } from "@/lib/services/distribution/keys/find";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";

export const DELETE = route<KeyRef>(({ ctx, params }) => revokeKey(ctx, params), {
  summary: "Revoke a pull key",
  status: 204,
});
