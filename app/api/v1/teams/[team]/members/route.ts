import { route } from "@/app/_http/route";
import { listMembers } from "@/lib/services/identity/teams/members";

export const GET = route<{ team: string }>(({ ctx, params }) => listMembers(ctx, params.team), {
  summary: "List a team's members",
});
