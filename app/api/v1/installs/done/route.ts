import { route } from "@/app/_http/route";
import { REPORT_INSTALL } from "@/lib/api/calls/installs";
import { reportInstall } from "@/lib/services/distribution/installs/pack";

export const POST = route(REPORT_INSTALL, ({ ctx, body }) => reportInstall(ctx, body));
