import { route } from "@/app/_http/route";
import { ClaimInput, claimLogin } from "@/lib/services/identity/logins/device";

export const POST = route(async ({ ctx, json }) => claimLogin(ctx, await json()), {
  summary: "Collect the token of an approved login",
  body: ClaimInput,
});
