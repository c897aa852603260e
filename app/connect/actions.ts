"use server";

import { describeDelivered } from "@/lib/services/distribution/collections/describe";
import { createKey } from "@/lib/services/distribution/keys/create";
import type { KeyRef } from "@/lib/services/distribution/keys/find";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";
import { rotateKey } from "@/lib/services/distribution/keys/rotate";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { formAction } from "../_http/form-action";
import { readSetups, rememberedHarness } from "./read";
import { rolloutOf } from "./setup-options";

// Each action describes the collection first, so that a failure there leaves no key that nobody saw.

/** Makes a pull key, and gives each harness's snippets with that key in them. */
export async function connectAction(ref: CollectionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { name }) => {
    const setupsWith = await readSetups(ctx, await describeDelivered(ctx, ref));
    const { id, key } = await createKey(ctx, ref, { name });
    return { keyId: id, harnesses: setupsWith(key) };
  });
}

export async function rolloutAction(ref: CollectionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { name = "Company rollout" }) => {
    const collection = await describeDelivered(ctx, ref);
    const { key } = await createKey(ctx, ref, { name, service: true });
    return { key, snippets: rolloutOf(collection, `${ctx.url}/k/${key}`) };
  });
}

export async function rotateKeyAction(ref: KeyRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { overlapHours }) => {
    const collection = await describeDelivered(ctx, ref);
    const setupsWith = await readSetups(ctx, collection);
    const { key, owner } = await rotateKey(ctx, ref, { overlapHours: Number(overlapHours) });
    if (owner.kind === "service") return { key, snippets: rolloutOf(collection, `${ctx.url}/k/${key}`) };
    const harnesses = setupsWith(key).map((harness) => ({
      ...harness,
      options: harness.options.filter(({ kind }) => kind !== "client"),
    }));
    return { key, harnesses, remembered: await rememberedHarness() };
  });
}

export async function revokeKeyAction(ref: KeyRef, _: unknown, form: FormData) {
  return formAction(form, (ctx) => revokeKey(ctx, ref));
}
