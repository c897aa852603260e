"use server";

import { markRead } from "@/lib/services/notifications/inbox";
import { formAction } from "../_http/form-action";

export async function markReadAction(upTo: number, _: unknown, form: FormData) {
  return formAction(form, (ctx) => markRead(ctx, { upTo }));
}

export async function openedAction(ids: readonly number[]) {
  return formAction(new FormData(), (ctx) => markRead(ctx, { upTo: ids[0], only: ids }));
}
