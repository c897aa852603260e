"use server";

import { formAction } from "@/app/_http/form-action";
import { addMirror, changeMirror, removeMirror } from "@/lib/services/distribution/mirrors/manage";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

type MirrorRef = CollectionRef & { readonly id: string };

export async function addMirrorAction(ref: CollectionRef, _: unknown, form: FormData) {
  return formAction(form, (ctx, { url, target, branch, password }) =>
    addMirror(ctx, ref, { url, target, branch, credential: password }),
  );
}

export async function pushMirrorAction(
  ref: MirrorRef,
  consent: { overwrite?: boolean; replaceHistory?: boolean },
  _: unknown,
  form: FormData,
) {
  return formAction(form, (ctx, { password }) =>
    changeMirror(ctx, ref, { ...consent, credential: password }),
  );
}

export async function removeMirrorAction(ref: MirrorRef, _: unknown, form: FormData) {
  return formAction(form, (ctx) => removeMirror(ctx, ref));
}
