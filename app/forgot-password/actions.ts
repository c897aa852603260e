"use server";

import { requestPasswordReset } from "@/lib/services/identity/accounts/reset-mail";
import { formAction } from "../_http/form-action";

export async function requestResetAction(_: unknown, form: FormData) {
  return formAction(form, requestPasswordReset);
}
