"use server";

import { formAction } from "@/app/_http/form-action";
import { addTrustedPublisher, removeTrustedPublisher } from "@/lib/services/identity/ci/publishers";

export async function addPublisherAction(team: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    await addTrustedPublisher(ctx, team, fields);
  });
}

export async function removePublisherAction(team: string, id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => removeTrustedPublisher(ctx, { team, id }));
}
