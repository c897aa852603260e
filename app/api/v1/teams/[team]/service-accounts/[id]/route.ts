import { route } from "@/app/_http/route";
import { REMOVE_SERVICE_ACCOUNT } from "@/lib/api/calls/teams";
import { removeServiceAccount } from "@/lib/services/identity/teams/service-accounts";

export const DELETE = route(REMOVE_SERVICE_ACCOUNT, ({ ctx, params }) => removeServiceAccount(ctx, params));
