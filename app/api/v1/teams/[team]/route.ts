import { route } from "@/app/_http/route";
import { CHANGE_TEAM, DELETE_TEAM, GET_TEAM } from "@/lib/api/calls/teams";
import { deleteTeam } from "@/lib/services/distribution/delete-team";
import { changeTeam, getTeam } from "@/lib/services/identity/teams/teams";

export const GET = route(GET_TEAM, ({ ctx, params }) => getTeam(ctx, params.team));
export const PATCH = route(CHANGE_TEAM, ({ ctx, params, body }) => changeTeam(ctx, params.team, body));

export const DELETE = route(DELETE_TEAM, ({ ctx, params }) => deleteTeam(ctx, params.team));
