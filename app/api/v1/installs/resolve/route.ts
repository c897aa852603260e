import { route } from "@/app/_http/route";
import { ResolveInput, resolveInstall } from "@/lib/services/distribution/installs/resolve";

export const POST = route(async ({ ctx, json }) => resolveInstall(ctx, await json()), {
  summary: "Resolve packages and collections to bundle digests",
  body: ResolveInput,
});
