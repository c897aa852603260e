import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { REVOKE_VERSION } from "@/lib/api/calls/recall";

export const POST = route(REVOKE_VERSION, deciding("revoke"));
