"use server";

import { redirect } from "next/navigation";
import { signIn } from "@/app/_http/auth";
import { formAction } from "@/app/_http/form-action";
import { acceptInvitation } from "@/lib/services/identity/teams/invitations";

export async function acceptInvitationAction(secret: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    const { team, email } = await acceptInvitation(ctx, secret, fields);
    if (!ctx.actor) await signIn(email ?? "", fields.password ?? "");
    redirect(`/teams/${team}`);
  });
}
