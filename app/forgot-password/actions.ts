"use server";

import { act } from "@/app/_http/action";
import { requestPasswordReset } from "@/lib/services/identity/accounts/reset-mail";

export async function requestResetAction(_: unknown, form: FormData) {
  return act(form, requestPasswordReset);
}
