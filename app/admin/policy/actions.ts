"use server";

import { policyIn } from "@/app/_components/policy/read-fields";
import { formAction } from "@/app/_http/form-action";
import { changePolicyFloor } from "@/lib/services/review/policies";

export async function saveFloorAction(_: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => changePolicyFloor(ctx, policyIn(fields)));
}
