"use server";

import { formAction } from "@/app/_http/form-action";
import { switchPasswords } from "@/lib/services/identity/providers/passwords-switch";
import { createScimToken, revokeScimToken } from "@/lib/services/identity/scim/tokens";
import { createMapping, removeMapping } from "@/lib/services/identity/sso/mappings";

export async function switchPasswordsAction(allowPasswords: boolean, _: unknown, form: FormData) {
  return formAction(form, (ctx) => switchPasswords(ctx, { allowPasswords }));
}

export async function createMappingAction(_: unknown, form: FormData) {
  return formAction(form, createMapping);
}

export async function removeMappingAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => removeMapping(ctx, id));
}

export async function createScimTokenAction(_: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => (await createScimToken(ctx, fields)).token);
}

export async function revokeScimTokenAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => revokeScimToken(ctx, id));
}
