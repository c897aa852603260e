import { route } from "@/app/_http/route";
import { createTeam, listTeams, TeamInput } from "@/lib/services/identity/teams/teams";

export const GET = route(({ ctx }) => listTeams(ctx), {
  summary: "List your teams",
});
export const POST = route(async ({ ctx, json }) => createTeam(ctx, await json()), {
  summary: "Make a team that you own, with its collection `all`",
  body: TeamInput,
  status: 201,
});
