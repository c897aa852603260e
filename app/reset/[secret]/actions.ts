"use server";

import { redirect } from "next/navigation";
import { signIn } from "@/app/_http/auth";
import { formAction } from "@/app/_http/form-action";
import { resetPassword } from "@/lib/services/identity/accounts/password-reset";

export async function resetPasswordAction(secret: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    const { email } = await resetPassword(ctx, secret, fields);
    await signIn(email, fields.password ?? "");
    redirect("/");
  });
}
