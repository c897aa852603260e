import { route } from "@/app/_http/route";
import { CREATE_SERVICE_ACCOUNT, LIST_SERVICE_ACCOUNTS } from "@/lib/api/calls/teams";
import { createServiceAccount, listServiceAccounts } from "@/lib/services/identity/teams/service-accounts";

export const GET = route(LIST_SERVICE_ACCOUNTS, ({ ctx, params }) => listServiceAccounts(ctx, params.team));
export const POST = route(CREATE_SERVICE_ACCOUNT, ({ ctx, params, body }) =>
  createServiceAccount(ctx, params.team, body),
);
