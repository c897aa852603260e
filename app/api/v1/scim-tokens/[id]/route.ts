import { route } from "@/app/_http/route";
import { revokeScimToken } from "@/lib/services/identity/scim/tokens";

export const DELETE = route<{ id: string }>(({ ctx, params }) => revokeScimToken(ctx, params.id), {
  summary: "Revoke a SCIM token",
  status: 204,
});
