import { route } from "@/app/_http/route";
import { LIST_IDLE_PACKAGES } from "@/lib/api/calls/usage";
import { listIdlePackages } from "@/lib/services/operations/usage/idle";

export const GET = route(LIST_IDLE_PACKAGES, ({ ctx, params }) => listIdlePackages(ctx, params.team));
