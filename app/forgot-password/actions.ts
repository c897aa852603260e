"use server";

import { requestPasswordReset } from "@/lib/services/identity/accounts/reset-mail";
import { act } from "../_http/form-action";

export async function requestResetAction(_: unknown, form: FormData) {
  return act(form, requestPasswordReset);
}
