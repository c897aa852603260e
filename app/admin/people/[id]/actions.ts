"use server";

import { redirect } from "next/navigation";
import { changesTo, formAction } from "@/app/_http/form-action";
import { createResetLink } from "@/lib/services/identity/accounts/password-reset";
import { changeUser } from "@/lib/services/identity/accounts/users";
import { offboardPerson, reinstatePerson, suspendPerson } from "@/lib/services/identity/people/state";
import { disconnectProviders } from "@/lib/services/identity/sso/sign-in";

export async function setAdminAction(id: string, isAdmin: boolean, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await changeUser(ctx, id, { isAdmin });
    if (id === ctx.actor?.id && !isAdmin) redirect("/");
  });
}

export async function confirmAddressAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => changeUser(ctx, id, { emailVerified: true }));
}

export async function resetLinkAction(id: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => (await createResetLink(ctx, id)).url);
}

export async function disconnectAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => disconnectProviders(ctx, id));
}

export async function suspendAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => suspendPerson(ctx, id));
}

export async function reinstateAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => reinstatePerson(ctx, id));
}

export async function offboardAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => offboardPerson(ctx, id));
}

export async function correctPersonAction(id: string, shown: object, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { name, email }) => {
    const changes = changesTo(shown, { name, email });
    if (Object.keys(changes).length > 0) await changeUser(ctx, id, changes);
  });
}
