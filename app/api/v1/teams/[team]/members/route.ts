import { route } from "@/app/_http/route";
import { ADD_MEMBER, LIST_MEMBERS } from "@/lib/api/calls/teams";
import { addMember, listMembers } from "@/lib/services/identity/teams/members";

export const GET = route(LIST_MEMBERS, ({ ctx, params }) => listMembers(ctx, params.team));

export const POST = route(ADD_MEMBER, ({ ctx, params, body }) => addMember(ctx, params.team, body));
