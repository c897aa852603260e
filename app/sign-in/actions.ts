"use server";

import { redirect } from "next/navigation";
import { signIn, signOut } from "@/app/_http/auth";
import { formAction } from "../_http/form-action";
import { sameSitePath } from "../_http/paths";

export async function signInAction(_: unknown, form: FormData) {
  return formAction(form, async (_ctx, { email = "", password = "", next }) => {
    await signIn(email, password);
    redirect(sameSitePath(next));
  });
}

export async function signOutAction(): Promise<never> {
  await signOut();
  redirect("/sign-in");
}
