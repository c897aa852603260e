import { route } from "@/app/_http/route";
import { removeServiceAccount, type ServiceAccountRef } from "@/lib/services/identity/teams/service-accounts";

export const DELETE = route<ServiceAccountRef>(({ ctx, params }) => removeServiceAccount(ctx, params), {
  summary: "Remove a service account",
  status: 204,
});
