import { route } from "@/app/_http/route";
import { listIdlePackages } from "@/lib/services/operations/usage/idle";

export const GET = route<{ team: string }>(({ ctx, params }) => listIdlePackages(ctx, params.team), {
  summary: "List the packages that nobody has pulled for 90 days",
});
