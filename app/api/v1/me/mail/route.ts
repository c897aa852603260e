import { route } from "@/app/_http/route";
import {
  changeMailPreferences,
  getMailPreferences,
  MailChoices,
} from "@/lib/services/notifications/mail-preferences";

export const GET = route(({ ctx }) => getMailPreferences(ctx), {
  summary: "Get which mail you receive",
});
export const PATCH = route(async ({ ctx, json }) => changeMailPreferences(ctx, await json()), {
  summary: "Choose which mail you receive",
  body: MailChoices,
});
