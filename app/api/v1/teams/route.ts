import { route } from "@/app/_http/route";
import { CREATE_TEAM, LIST_TEAMS } from "@/lib/api/calls/teams";
import { createTeam, listTeams } from "@/lib/services/identity/teams/teams";

export const GET = route(LIST_TEAMS, ({ ctx }) => listTeams(ctx));
export const POST = route(CREATE_TEAM, ({ ctx, body }) => createTeam(ctx, body));
