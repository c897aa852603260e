import { route } from "@/app/_http/route";
import { GET_STATUS } from "@/lib/api/calls/hub";
import { getStatus } from "@/lib/services/operations/status";

export const GET = route(GET_STATUS, ({ ctx }) => getStatus(ctx));
