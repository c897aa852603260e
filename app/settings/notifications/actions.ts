"use server";

import { formAction } from "@/app/_http/form-action";
import { MAIL_TOPICS } from "@/lib/core/publishing/notifications";
import { changeMailPreferences } from "@/lib/services/notifications/mail-preferences";

export async function chooseMailAction(_: unknown, form: FormData) {
  return formAction(form, (ctx, fields) =>
    changeMailPreferences(ctx, Object.fromEntries(MAIL_TOPICS.map((topic) => [topic, topic in fields]))),
  );
}
