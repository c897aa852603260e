import { route } from "@/app/_http/route";
import { RELEASE_HELD_BUNDLES } from "@/lib/api/calls/held-bundles";
import { releaseHeldBundles } from "@/lib/services/distribution/held";

export const POST = route(RELEASE_HELD_BUNDLES, ({ ctx, body }) => releaseHeldBundles(ctx, body));
