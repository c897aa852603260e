"use server";

import { policyIn } from "@/app/_components/policy/read-fields";
import { formAction } from "@/app/_http/form-action";
import { changeTeamPolicy } from "@/lib/services/review/policies";

export async function savePolicyAction(team: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => changeTeamPolicy(ctx, team, policyIn(fields)));
}
