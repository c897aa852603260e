import { route } from "@/app/_http/route";
import { GET_INSTALL_STATUS } from "@/lib/api/calls/installs";
import { installStatus } from "@/lib/services/distribution/installs/status";

export const POST = route(GET_INSTALL_STATUS, ({ ctx, body }) => installStatus(ctx, body));
