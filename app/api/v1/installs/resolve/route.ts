import { route } from "@/app/_http/route";
import { RESOLVE_INSTALL } from "@/lib/api/calls/installs";
import { resolveInstall } from "@/lib/services/distribution/installs/resolve";

export const POST = route(RESOLVE_INSTALL, ({ ctx, body }) => resolveInstall(ctx, body));
