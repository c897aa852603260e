"use server";

import { changePassword } from "@/lib/services/identity/accounts/sessions";
import { createToken, revokeToken } from "@/lib/services/identity/credentials/tokens";
import { act } from "../_http/form-action";

export async function changePasswordAction(_: unknown, form: FormData) {
  return act(form, changePassword);
}

export async function createTokenAction(_: unknown, form: FormData) {
  return act(form, (ctx, { name, team, expiresInDays }) =>
    createToken(ctx, { name, team, scopes: form.getAll("scopes"), expiresInDays: Number(expiresInDays) }),
  );
}

export async function revokeTokenAction(id: string, alone: boolean, _: unknown, form: FormData) {
  return act(form, (ctx) => revokeToken(ctx, id, { alone }));
}
