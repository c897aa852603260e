import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { REMOVE_ENTRY, SET_ENTRY } from "@/lib/api/calls/collections";

export const PUT = route(SET_ENTRY, deciding("setEntry"));
export const DELETE = route(REMOVE_ENTRY, deciding("removeEntry"));
