"use server";

import { act } from "@/app/_http/action";
import { changeHubSettings } from "@/lib/services/platform/settings";

export async function allowPublicAction(allowPublic: boolean, _: unknown, form: FormData) {
  return act(form, (ctx) => changeHubSettings(ctx, { allowPublic }));
}
