import { route } from "@/app/_http/route";
import { ReleaseInput, releaseHeldBundles } from "@/lib/services/packages/bundles/held";

export const POST = route(async ({ ctx, json }) => releaseHeldBundles(ctx, await json()), {
  summary: "Start delivering held renderings",
  body: ReleaseInput,
});
