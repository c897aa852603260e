"use server";

import { markRead } from "@/lib/services/notifications/inbox";
import { formAction } from "../_http/form-action";

export async function markReadAction(upTo: number, _: unknown, form: FormData) {
  return formAction(form, (ctx) => markRead(ctx, { upTo }));
}
