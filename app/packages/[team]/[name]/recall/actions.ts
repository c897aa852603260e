"use server";

import { formAction } from "@/app/_http/form-action";
import { recallVersions } from "@/lib/services/distribution/recall/recall";
import type { PackageRef } from "@/lib/services/packages/find";

export async function recallAction(ref: PackageRef, range: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, { reason }) => recallVersions(ctx, ref, { range, reason }));
}
