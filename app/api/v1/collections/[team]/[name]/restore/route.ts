import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { RESTORE_COLLECTION } from "@/lib/api/calls/collections";

export const POST = route(RESTORE_COLLECTION, deciding("restoreCollection"));
