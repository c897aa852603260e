"use server";

import { redirect } from "next/navigation";
import { submitExamples } from "@/lib/services/operations/examples/submit";
import { holdsAnywhere } from "../_components/roles";
import { formAction } from "../_http/form-action";

export async function submitExamplesAction(team: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await submitExamples(ctx, team);
    redirect(holdsAnywhere(ctx.actor, "reviewer") ? "/review" : "/");
  });
}
