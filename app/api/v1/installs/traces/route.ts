import { route } from "@/app/_http/route";
import { PackInput } from "@/lib/services/distribution/installs/pack";
import { installTraces } from "@/lib/services/distribution/installs/traces";

export const POST = route(async ({ ctx, json }) => installTraces(ctx, await json()), {
  summary: "List the paths and hashes of bundles, by which a clone removes a revoked version",
  body: PackInput,
});
