"use server";

import { decisionAction } from "@/app/_http/form-action";
import type { PackageRef } from "@/lib/services/packages/find";

export async function recallAction(ref: PackageRef, range: string, _: unknown, form: FormData) {
  return decisionAction(form, "recall", ({ reason }) => ({ params: ref, body: { range, reason } }));
}
