import { route } from "@/app/_http/route";
import { CREATE_INVITATION, LIST_INVITATIONS } from "@/lib/api/calls/teams";
import { createInvitation, listInvitations } from "@/lib/services/identity/teams/invitations";

export const GET = route(LIST_INVITATIONS, ({ ctx, params }) => listInvitations(ctx, params.team));
export const POST = route(CREATE_INVITATION, ({ ctx, params, body }) =>
  createInvitation(ctx, params.team, body),
);
