"use server";

import { redirect } from "next/navigation";
import { act } from "@/app/_http/action";
import { decideLogin } from "@/lib/services/identity/logins/device";

export async function decideLoginAction(code: string, _: unknown, form: FormData) {
  return act(form, async (ctx, fields) => {
    const { decision } = await decideLogin(ctx, { code, decision: fields.decision });
    redirect(`/device?done=${decision}`);
  });
}
