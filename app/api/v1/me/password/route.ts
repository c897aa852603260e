import { route } from "@/app/_http/route";
import { changePassword, PasswordChange } from "@/lib/services/identity/accounts/sessions";

export const PUT = route(async ({ ctx, json }) => changePassword(ctx, await json()), {
  summary: "Change your password",
  body: PasswordChange,
  status: 204,
});
