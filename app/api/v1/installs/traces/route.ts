import { route } from "@/app/_http/route";
import { LIST_BUNDLE_HASHES } from "@/lib/api/calls/installs";
import { installTraces } from "@/lib/services/distribution/installs/traces";

export const POST = route(LIST_BUNDLE_HASHES, ({ ctx, body }) => installTraces(ctx, body));
