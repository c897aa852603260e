"use server";

import { policyIn } from "@/app/_components/policy/read-fields";
import { decisionAction } from "@/app/_http/form-action";

export async function savePolicyAction(team: string, _: unknown, form: FormData) {
  return decisionAction(form, "changeTeamPolicy", (fields) => ({ params: { team }, body: policyIn(fields) }));
}
