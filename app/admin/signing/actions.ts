"use server";

import { formAction } from "@/app/_http/form-action";
import { rotateSigningKey } from "@/lib/services/platform/signing-keys";

export async function rotateKeyAction(seenKeyId: string | undefined, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await rotateSigningKey(ctx, seenKeyId);
  });
}
