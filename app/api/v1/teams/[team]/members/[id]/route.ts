import { route } from "@/app/_http/route";
import { changeRole, RoleChange, removeMember } from "@/lib/services/identity/teams/members";

type Params = { team: string; id: string };

export const PATCH = route<Params>(
  async ({ ctx, params, json }) => changeRole(ctx, params.team, params.id, await json()),
  {
    summary: "Change a member's role",
    body: RoleChange,
  },
);
export const DELETE = route<Params>(({ ctx, params }) => removeMember(ctx, params.team, params.id), {
  summary: "Remove a member, or leave a team",
  status: 204,
});
