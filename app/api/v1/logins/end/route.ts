import { route } from "@/app/_http/route";
import { EndInput, endLogin } from "@/lib/services/identity/logins/end";

export const POST = route(async ({ ctx, json }) => endLogin(ctx, await json()), {
  summary: "Revoke a client's login",
  body: EndInput,
  status: 204,
});
