import { route } from "@/app/_http/route";
import { listHeldBundles } from "@/lib/services/packages/bundles/held";

export const GET = route(({ ctx }) => listHeldBundles(ctx), {
  summary: "List the renderings that wait for a reviewer after an upgrade",
});
