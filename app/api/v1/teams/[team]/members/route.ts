import { route } from "@/app/_http/route";
import { LIST_MEMBERS } from "@/lib/api/calls/teams";
import { listMembers } from "@/lib/services/identity/teams/members";

export const GET = route(LIST_MEMBERS, ({ ctx, params }) => listMembers(ctx, params.team));
