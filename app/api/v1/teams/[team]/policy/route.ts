import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { CHANGE_TEAM_POLICY, GET_TEAM_POLICY } from "@/lib/api/calls/policies";
import { getTeamPolicy } from "@/lib/services/review/policies";

export const GET = route(GET_TEAM_POLICY, ({ ctx, params }) => getTeamPolicy(ctx, params.team));
export const PATCH = route(CHANGE_TEAM_POLICY, deciding("changeTeamPolicy"));
