"use server";

import { formAction } from "@/app/_http/form-action";
import type { PackageRef } from "@/lib/services/packages/find";
import type { TagRef } from "@/lib/services/packages/tags/list";
import { moveTag, removeTag } from "@/lib/services/packages/tags/move";

export async function moveTagAction(ref: PackageRef, _: unknown, form: FormData) {
  return formAction(form, (ctx, { tag = "", version }) =>
    moveTag(ctx, { ...ref, tag: tag.trim() }, { version }),
  );
}

export async function removeTagAction(ref: TagRef, _: unknown, form: FormData) {
  return formAction(form, (ctx) => removeTag(ctx, ref));
}
