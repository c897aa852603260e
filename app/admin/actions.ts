"use server";

import { changeHubSettings } from "@/lib/services/platform/settings";
import { act } from "../_http/form-action";

export async function allowPublicAction(allowPublic: boolean, _: unknown, form: FormData) {
  return act(form, (ctx) => changeHubSettings(ctx, { allowPublic }));
}
