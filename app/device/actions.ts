"use server";

import { redirect } from "next/navigation";
import { decideLogin } from "@/lib/services/identity/logins/device";
import { formAction } from "../_http/form-action";

export async function decideLoginAction(code: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    const { decision } = await decideLogin(ctx, { code, decision: fields.decision });
    redirect(`/device?done=${decision}`);
  });
}
