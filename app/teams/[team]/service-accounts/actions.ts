"use server";

import { formAction } from "@/app/_http/form-action";
import {
  createServiceAccount,
  createServiceToken,
  removeServiceAccount,
  revokeServiceToken,
  type ServiceAccountRef,
} from "@/lib/services/identity/teams/service-accounts";

export async function createAccountAction(team: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => createServiceAccount(ctx, team, fields));
}

export async function removeAccountAction(ref: ServiceAccountRef, _: unknown, form: FormData) {
  return formAction(form, (ctx) => removeServiceAccount(ctx, ref));
}

export async function createTokenAction(ref: ServiceAccountRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { name, expiresInDays }) => {
    return (await createServiceToken(ctx, ref, { name, expiresInDays: Number(expiresInDays) })).token;
  });
}

export async function revokeTokenAction(ref: ServiceAccountRef, tokenId: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => revokeServiceToken(ctx, { ...ref, tokenId }));
}
