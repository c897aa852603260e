import { route } from "@/app/_http/route";
import { CHANGE_MAIL_PREFERENCES, GET_MAIL_PREFERENCES } from "@/lib/api/calls/account";
import { changeMailPreferences, getMailPreferences } from "@/lib/services/notifications/mail-preferences";

export const GET = route(GET_MAIL_PREFERENCES, ({ ctx }) => getMailPreferences(ctx));
export const PATCH = route(CHANGE_MAIL_PREFERENCES, ({ ctx, body }) => changeMailPreferences(ctx, body));
