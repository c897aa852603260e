"use server";

import { markRead } from "@/lib/services/notifications/inbox";
import { act } from "../_http/form-action";

export async function markReadAction(upTo: number, _: unknown, form: FormData) {
  return act(form, (ctx) => markRead(ctx, { upTo }));
}
