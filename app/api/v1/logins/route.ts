import { route } from "@/app/_http/route";
import { START_LOGIN } from "@/lib/api/calls/logins";
import { startLogin } from "@/lib/services/identity/logins/device";

export const POST = route(START_LOGIN, ({ ctx, body }) => startLogin(ctx, body));
