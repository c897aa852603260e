"use server";

import { tickedHarnesses } from "@/app/_components/harness-choices";
import { changeHubSettings } from "@/lib/services/platform/settings";
import { formAction } from "../_http/form-action";

export async function allowPublicAction(allowPublic: boolean, _: unknown, form: FormData) {
  return formAction(form, (ctx) => changeHubSettings(ctx, { allowPublic }));
}

export async function chooseHarnessesAction(_: unknown, form: FormData) {
  return formAction(form, (ctx) => changeHubSettings(ctx, { harnesses: tickedHarnesses(form) }));
}
