import { route } from "@/app/_http/route";
import {
  createServiceToken,
  type ServiceAccountRef,
  ServiceTokenInput,
} from "@/lib/services/identity/teams/service-accounts";

export const POST = route<ServiceAccountRef>(
  async ({ ctx, params, json }) => createServiceToken(ctx, params, await json()),
  {
    summary: "Make a service account's token, which is shown once",
    body: ServiceTokenInput,
    status: 201,
  },
);
