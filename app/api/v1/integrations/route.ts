import { route } from "@/app/_http/route";
import { listIntegrations } from "@/lib/services/platform/outbound/health";

export const GET = route(({ ctx }) => listIntegrations(ctx), {
  summary: "List outside systems and their last failures",
});
