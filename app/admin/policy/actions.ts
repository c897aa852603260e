"use server";

import { policyIn } from "@/app/_components/policy/read-fields";
import { decisionAction } from "@/app/_http/form-action";

export async function saveFloorAction(_: unknown, form: FormData) {
  return decisionAction(form, "changePolicyFloor", (fields) => ({ params: {}, body: policyIn(fields) }));
}
