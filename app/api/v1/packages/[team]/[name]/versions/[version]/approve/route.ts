import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { APPROVE_VERSION } from "@/lib/api/calls/review";

export const POST = route(APPROVE_VERSION, deciding("approve"));
