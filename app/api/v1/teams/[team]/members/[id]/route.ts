import { route } from "@/app/_http/route";
import { CHANGE_ROLE, REMOVE_MEMBER } from "@/lib/api/calls/teams";
import { changeRole, removeMember } from "@/lib/services/identity/teams/members";

export const PATCH = route(CHANGE_ROLE, ({ ctx, params, body }) =>
  changeRole(ctx, params.team, params.id, body),
);
export const DELETE = route(REMOVE_MEMBER, ({ ctx, params }) => removeMember(ctx, params.team, params.id));
