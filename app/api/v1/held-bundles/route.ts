import { route } from "@/app/_http/route";
import { LIST_HELD_BUNDLES } from "@/lib/api/calls/held-bundles";
import { listHeldBundles } from "@/lib/services/distribution/held";

export const GET = route(LIST_HELD_BUNDLES, ({ ctx, query }) => listHeldBundles(ctx, query));
