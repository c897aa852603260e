import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { ENDORSE_VERSION } from "@/lib/api/calls/review";

export const POST = route(ENDORSE_VERSION, deciding("endorse"));
