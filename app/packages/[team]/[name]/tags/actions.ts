"use server";

import { decisionAction } from "@/app/_http/form-action";
import type { PackageRef } from "@/lib/services/packages/find";
import type { TagRef } from "@/lib/services/packages/tags/list";

export async function moveTagAction(ref: PackageRef, _: unknown, form: FormData) {
  return decisionAction(form, "moveTag", ({ tag = "", version }) => ({
    params: { ...ref, tag: tag.trim() },
    body: { version },
  }));
}

export async function removeTagAction(ref: TagRef, _: unknown, form: FormData) {
  return decisionAction(form, "removeTag", () => ({ params: ref }));
}
