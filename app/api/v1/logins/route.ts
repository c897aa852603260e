import { route } from "@/app/_http/route";
import { StartInput, startLogin } from "@/lib/services/identity/logins/device";

export const POST = route(async ({ ctx, json }) => startLogin(ctx, await json()), {
  summary: "Start a client's login by browser approval",
  body: StartInput,
  status: 201,
});
