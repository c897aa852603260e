import { route } from "@/app/_http/route";
import { revokeToken } from "@/lib/services/identity/credentials/tokens";

export const DELETE = route<{ id: string }>(({ ctx, params }) => revokeToken(ctx, params.id), {
  summary: "Revoke one of your API tokens, and what was made with it",
  status: 204,
});
