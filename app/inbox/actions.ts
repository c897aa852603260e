"use server";

import { act } from "@/app/_http/action";
import { markRead } from "@/lib/services/notifications/inbox";

export async function markReadAction(upTo: number, _: unknown, form: FormData) {
  return act(form, (ctx) => markRead(ctx, { upTo }));
}
