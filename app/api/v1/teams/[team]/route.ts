import { route } from "@/app/_http/route";
import { CHANGE_TEAM, GET_TEAM } from "@/lib/api/calls/teams";
import { changeTeam, getTeam } from "@/lib/services/identity/teams/teams";

export const GET = route(GET_TEAM, ({ ctx, params }) => getTeam(ctx, params.team));
export const PATCH = route(CHANGE_TEAM, ({ ctx, params, body }) => changeTeam(ctx, params.team, body));
