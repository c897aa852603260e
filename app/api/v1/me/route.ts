import { route } from "@/app/_http/route";
import { GET_PROFILE } from "@/lib/api/calls/account";
import { getProfile } from "@/lib/services/identity/accounts/users";

export const GET = route(GET_PROFILE, ({ ctx }) => getProfile(ctx));
