"use server";

import { policyIn } from "@/app/_components/policy/read-fields";
import { changesTo, decisionAction } from "@/app/_http/form-action";
import type { Policy } from "@/lib/core/publishing/review-policy";

export async function savePolicyAction(team: string, shown: Policy, _: unknown, form: FormData) {
  return decisionAction(form, "changeTeamPolicy", (fields) => ({
    params: { team },
    body: changesTo(shown, policyIn(fields)),
  }));
}
