import { route } from "@/app/_http/route";
import { changeHubSettings, getHubSettings, HubSettingsInput } from "@/lib/services/platform/settings";

export const GET = route(({ ctx }) => getHubSettings(ctx), {
  summary: "Get the hub's settings",
});
export const PATCH = route(async ({ ctx, json }) => changeHubSettings(ctx, await json()), {
  summary: "Allow or forbid public access",
  body: HubSettingsInput,
});
