import { route } from "@/app/_http/route";
import { CHANGE_PASSWORD } from "@/lib/api/calls/account";
import { changePassword } from "@/lib/services/identity/accounts/sessions";

export const PUT = route(CHANGE_PASSWORD, ({ ctx, body }) => changePassword(ctx, body));
