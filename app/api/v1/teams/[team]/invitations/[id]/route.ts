import { route } from "@/app/_http/route";
import { WITHDRAW_INVITATION } from "@/lib/api/calls/teams";
import { withdrawInvitation } from "@/lib/services/identity/teams/invitations";

export const DELETE = route(WITHDRAW_INVITATION, ({ ctx, params }) =>
  withdrawInvitation(ctx, params.team, params.id),
);
