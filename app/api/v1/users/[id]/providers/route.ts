import { route } from "@/app/_http/route";
import { disconnectProviders } from "@/lib/services/identity/sso/sign-in";

export const DELETE = route<{ id: string }>(({ ctx, params }) => disconnectProviders(ctx, params.id), {
  status: 204,
  summary: "Disconnect a person from their sign-in providers",
});
