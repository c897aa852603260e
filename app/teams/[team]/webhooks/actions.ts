"use server";

import { redirect } from "next/navigation";
import { changesTo, formAction } from "@/app/_http/form-action";
import type { WebhookRef } from "@/lib/services/notifications/webhooks/find";
import { pingWebhook, redeliver } from "@/lib/services/notifications/webhooks/log";
import {
  changeWebhook,
  createWebhook,
  removeWebhook,
  rotateWebhookSecret,
} from "@/lib/services/notifications/webhooks/manage";

export async function createWebhookAction(team: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { url, format }) => {
    const { secret } = await createWebhook(ctx, team, { url, format, events: form.getAll("events") });
    return secret;
  });
}

export async function changeWebhookAction(ref: WebhookRef, shown: object, _: unknown, form: FormData) {
  return formAction(form, (ctx, { url, format, active }) =>
    changeWebhook(
      ctx,
      ref,
      changesTo(shown, { url, format, events: form.getAll("events"), active: Boolean(active) }),
    ),
  );
}

export async function rotateSecretAction(ref: WebhookRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => (await rotateWebhookSecret(ctx, ref)).secret);
}

export async function pingAction(ref: WebhookRef, _: unknown, form: FormData) {
  return formAction(form, (ctx) => pingWebhook(ctx, ref));
}

export async function redeliverAction(ref: WebhookRef, id: number, _: unknown, form: FormData) {
  return formAction(form, (ctx) => redeliver(ctx, ref, String(id)));
}

export async function removeWebhookAction(ref: WebhookRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await removeWebhook(ctx, ref);
    redirect(`/teams/${ref.team}/webhooks`);
  });
}
