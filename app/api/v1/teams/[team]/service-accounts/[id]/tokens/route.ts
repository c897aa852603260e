import { route } from "@/app/_http/route";
import { CREATE_SERVICE_TOKEN } from "@/lib/api/calls/teams";
import { createServiceToken } from "@/lib/services/identity/teams/service-accounts";

export const POST = route(CREATE_SERVICE_TOKEN, ({ ctx, params, body }) =>
  createServiceToken(ctx, params, body),
);
