import { route } from "@/app/_http/route";
import { LIST_OUTDATED } from "@/lib/api/calls/usage";
import { listOutdated } from "@/lib/services/operations/usage/outdated";

export const GET = route(LIST_OUTDATED, ({ ctx, params, query }) => listOutdated(ctx, params.team, query));
