"use server";

import { changePassword } from "@/lib/services/identity/accounts/sessions";
import { changeProfile } from "@/lib/services/identity/accounts/users";
import { createToken, revokeToken } from "@/lib/services/identity/credentials/tokens";
import { changesTo, formAction } from "../_http/form-action";

export async function changePasswordAction(_: unknown, form: FormData) {
  return formAction(form, changePassword);
}

export async function createTokenAction(_: unknown, form: FormData) {
  return formAction(form, (ctx, { name, team, expiresInDays }) =>
    createToken(ctx, { name, team, scopes: form.getAll("scopes"), expiresInDays: Number(expiresInDays) }),
  );
}

export async function revokeTokenAction(id: string, alone: boolean, _: unknown, form: FormData) {
  return formAction(form, (ctx) => revokeToken(ctx, id, { alone }));
}

export async function changeProfileAction(shown: object, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => changeProfile(ctx, changesTo(shown, fields)));
}
