import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { PROMOTE_COLLECTION } from "@/lib/api/calls/collections";

export const POST = route(PROMOTE_COLLECTION, deciding("promote"));
