import { route } from "@/app/_http/route";
import {
  createInvitation,
  InvitationInput,
  listInvitations,
} from "@/lib/services/identity/teams/invitations";

type Params = { team: string };

export const GET = route<Params>(({ ctx, params }) => listInvitations(ctx, params.team), {
  summary: "List a team's open invitations",
});
export const POST = route<Params>(
  async ({ ctx, params, json }) => createInvitation(ctx, params.team, await json()),
  {
    summary: "Make an invitation link, which is shown once",
    body: InvitationInput,
    status: 201,
  },
);
