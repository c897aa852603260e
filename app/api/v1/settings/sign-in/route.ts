import { route } from "@/app/_http/route";
import { GET_SIGN_IN_SETTINGS, SWITCH_PASSWORDS } from "@/lib/api/calls/sign-in";
import { getSignInSettings } from "@/lib/services/identity/providers/options";
import { switchPasswords } from "@/lib/services/identity/providers/passwords-switch";

export const GET = route(GET_SIGN_IN_SETTINGS, ({ ctx }) => getSignInSettings(ctx));
export const PATCH = route(SWITCH_PASSWORDS, ({ ctx, body }) => switchPasswords(ctx, body));
