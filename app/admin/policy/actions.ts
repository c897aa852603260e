"use server";

import { policyIn } from "@/app/_components/policy/read-fields";
import { changesTo, decisionAction } from "@/app/_http/form-action";
import type { Policy } from "@/lib/core/publishing/review-policy";

export async function saveFloorAction(shown: Policy, _: unknown, form: FormData) {
  return decisionAction(form, "changePolicyFloor", (fields) => ({
    params: {},
    body: changesTo(shown, policyIn(fields)),
  }));
}
