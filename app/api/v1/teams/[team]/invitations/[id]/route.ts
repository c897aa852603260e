import { route } from "@/app/_http/route";
import { withdrawInvitation } from "@/lib/services/identity/teams/invitations";

type Params = { team: string; id: string };

export const DELETE = route<Params>(({ ctx, params }) => withdrawInvitation(ctx, params.team, params.id), {
  summary: "Withdraw an invitation",
  status: 204,
});
