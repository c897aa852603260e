import { route } from "@/app/_http/route";
import {
  createServiceAccount,
  listServiceAccounts,
  ServiceAccountInput,
} from "@/lib/services/identity/teams/service-accounts";

export const GET = route<{ team: string }>(({ ctx, params }) => listServiceAccounts(ctx, params.team), {
  summary: "List a team's service accounts",
});
export const POST = route<{ team: string }>(
  async ({ ctx, params, json }) => createServiceAccount(ctx, params.team, await json()),
  {
    summary: "Make a service account",
    body: ServiceAccountInput,
    status: 201,
  },
);
