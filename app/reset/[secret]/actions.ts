"use server";

import { redirect } from "next/navigation";
import { signIn } from "@/app/_http/auth";
import { act } from "@/app/_http/form-action";
import { resetPassword } from "@/lib/services/identity/accounts/password-reset";

export async function resetPasswordAction(secret: string, _: unknown, form: FormData) {
  return act(form, async (ctx, fields) => {
    const { email } = await resetPassword(ctx, secret, fields);
    await signIn(email, fields.password ?? "");
    redirect("/");
  });
}
