"use server";

import { redirect } from "next/navigation";
import { tickedHarnesses } from "@/app/_components/harness-choices";
import { signIn } from "@/app/_http/auth";
import { formAction } from "@/app/_http/form-action";
import { completeSetup } from "@/lib/services/identity/accounts/first-admin";

export async function completeSetupAction(secret: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    const admin = await completeSetup(ctx, secret, { ...fields, harnesses: tickedHarnesses(form) });
    await signIn(admin.email, fields.password ?? "");
    redirect("/teams/new");
  });
}
