import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { MOVE_TAG, REMOVE_TAG } from "@/lib/api/calls/tags";

export const PUT = route(MOVE_TAG, deciding("moveTag"));
export const DELETE = route(REMOVE_TAG, deciding("removeTag"));
