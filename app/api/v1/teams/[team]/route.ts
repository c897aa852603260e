import { route } from "@/app/_http/route";
import { changeTeam, getTeam, TeamChange } from "@/lib/services/identity/teams/teams";

type Params = { team: string };

export const GET = route<Params>(({ ctx, params }) => getTeam(ctx, params.team), {
  summary: "Get a team",
});
export const PATCH = route<Params>(
  async ({ ctx, params, json }) => changeTeam(ctx, params.team, await json()),
  {
    summary: "Change a team's description",
    body: TeamChange,
  },
);
