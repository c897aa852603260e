import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { LEAVE_OUT } from "@/lib/api/calls/collections";

export const POST = route(LEAVE_OUT, deciding("leaveOut"));
