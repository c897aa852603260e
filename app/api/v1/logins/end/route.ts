import { route } from "@/app/_http/route";
import { END_LOGIN } from "@/lib/api/calls/logins";
import { endLogin } from "@/lib/services/identity/logins/end";

export const POST = route(END_LOGIN, ({ ctx, body }) => endLogin(ctx, body));
