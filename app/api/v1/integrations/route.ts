import { route } from "@/app/_http/route";
import { LIST_INTEGRATIONS } from "@/lib/api/calls/hub";
import { listIntegrations } from "@/lib/services/platform/outbound/health";

export const GET = route(LIST_INTEGRATIONS, ({ ctx }) => listIntegrations(ctx));
