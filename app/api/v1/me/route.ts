import { route } from "@/app/_http/route";
import { getProfile } from "@/lib/services/identity/accounts/users";

export const GET = route(({ ctx }) => getProfile(ctx), {
  summary: "Get your account and your teams",
});
