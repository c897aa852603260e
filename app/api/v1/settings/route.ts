import { route } from "@/app/_http/route";
import { CHANGE_HUB_SETTINGS, GET_HUB_SETTINGS } from "@/lib/api/calls/hub";
import { changeHubSettings, getHubSettings } from "@/lib/services/platform/settings";

export const GET = route(GET_HUB_SETTINGS, ({ ctx }) => getHubSettings(ctx));
export const PATCH = route(CHANGE_HUB_SETTINGS, ({ ctx, body }) => changeHubSettings(ctx, body));
