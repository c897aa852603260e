import { route } from "@/app/_http/route";
import { getSignInSettings } from "@/lib/services/identity/providers/options";
import { PasswordsSwitch, switchPasswords } from "@/lib/services/identity/providers/passwords-switch";

export const GET = route(({ ctx }) => getSignInSettings(ctx), {
  summary: "Get the ways to sign in",
});
export const PATCH = route(async ({ ctx, json }) => switchPasswords(ctx, await json()), {
  summary: "Turn passwords on or off",
  body: PasswordsSwitch,
});
