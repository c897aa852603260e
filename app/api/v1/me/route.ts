import { route } from "@/app/_http/route";
import { GET_PROFILE } from "@/lib/api/calls/account";
import { CHANGE_PROFILE } from "@/lib/api/calls/people";
import { changeProfile, getProfile } from "@/lib/services/identity/accounts/users";

export const GET = route(GET_PROFILE, ({ ctx }) => getProfile(ctx));

export const PATCH = route(CHANGE_PROFILE, ({ ctx, body }) => changeProfile(ctx, body));
