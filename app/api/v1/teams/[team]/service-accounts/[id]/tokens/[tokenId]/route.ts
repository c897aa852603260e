import { route } from "@/app/_http/route";
import { revokeServiceToken, type ServiceAccountRef } from "@/lib/services/identity/teams/service-accounts";

export const DELETE = route<ServiceAccountRef & { tokenId: string }>(
  ({ ctx, params }) => revokeServiceToken(ctx, params),
  {
    summary: "Revoke a service account's token",
    status: 204,
  },
);
